import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk, without the work that takes most of a small query's time. For one, Hadoop starts
 * a process to read or set each file's permissions.
 */
public final class QuickFileSystem extends LocalFileSystem {
  public QuickFileSystem() {
    super(new Raw());
    setWriteChecksum(false);
  }

  /** Hive ships its own jar with each job, though a task in this JVM never opens the copy. */
  @Override
  public void copyFromLocalFile(boolean delete, Path from, Path to) throws IOException {
    copyFromLocalFile(delete, true, from, to);
  }

  @Override
  public void copyFromLocalFile(boolean delete, boolean overwrite, Path from, Path to)
      throws IOException {
    if (from.getName().startsWith("hive-exec")) {
      new ZipOutputStream(create(to)).close();
    } else {
      super.copyFromLocalFile(delete, overwrite, from, to);
    }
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
