import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk. Without its native library, Hadoop starts a process to read or set each file's
 * permissions, which takes most of a small query's time.
 */
public final class QuickFileSystem extends LocalFileSystem {
  public QuickFileSystem() {
    super(new Raw());
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      File file = pathToFile(path);
      if (!file.exists()) {
        throw new FileNotFoundException("File " + path + " does not exist");
      }
      String user = System.getProperty("user.name");
      FsPermission permission =
          FsPermission.valueOf(
              "-" + PosixFilePermissions.toString(Files.getPosixFilePermissions(file.toPath())));
      return new FileStatus(
          file.length(),
          file.isDirectory(),
          1,
          getDefaultBlockSize(path),
          file.lastModified(),
          0,
          permission,
          user,
          user,
          makeQualified(new Path(file.getPath())));
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
      return getFileStatus(path);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setPosixFilePermissions(
          pathToFile(path).toPath(),
          PosixFilePermissions.fromString(
              permission.getUserAction().SYMBOL
                  + permission.getGroupAction().SYMBOL
                  + permission.getOtherAction().SYMBOL));
    }
  }
}
