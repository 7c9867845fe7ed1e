import java.io.File;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Leaves a file in the server's home for each row, slowly. It fails on a string, and quotes it. */
@SuppressWarnings("deprecation")
public final class Tick extends UDF {
  public boolean evaluate(int row) throws IOException, InterruptedException {
    File.createTempFile("row" + row, ".tick");
    Thread.sleep(100);
    return true;
  }

  public boolean evaluate(String value) {
    throw new IllegalArgumentException(value);
  }
}
