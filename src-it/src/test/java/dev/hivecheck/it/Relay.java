package dev.hivecheck.it;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.IOUtils;

/**
 * Passes one connection on to a server on loopback, and acts once the server has sent so many
 * bytes.
 */
final class Relay implements AutoCloseable {
  private final ServerSocket front = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());

  Relay(int serverPort, long bytes, Runnable action) throws IOException {
    new Thread(() -> relay(serverPort, bytes, action)).start();
  }

  int port() {
    return front.getLocalPort();
  }

  private void relay(int serverPort, long bytes, Runnable action) {
    try (Socket client = front.accept();
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
      new Thread(
              new FutureTask<>(() -> client.getInputStream().transferTo(server.getOutputStream())))
          .start();
      IOUtils.copyLarge(server.getInputStream(), client.getOutputStream(), 0, bytes);
      action.run();
      server.getInputStream().transferTo(client.getOutputStream());
    } catch (IOException closedByEitherSide) {
      // That is the end of any relay.
    }
  }

  @Override
  public void close() throws IOException {
    front.close();
  }
}
