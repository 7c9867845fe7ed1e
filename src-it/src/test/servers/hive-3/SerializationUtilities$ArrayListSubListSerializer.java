package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.List;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.Serializer;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/** Stands in for the class of Hive 3.1.3 that reads a private field which Java 9 removed. */
@SuppressWarnings("checkstyle:TypeName")
class SerializationUtilities$ArrayListSubListSerializer extends Serializer<List<?>> {
  public SerializationUtilities$ArrayListSubListSerializer() {}

  @Override
  public void write(Kryo kryo, Output out, List<?> list) {
    kryo.writeClassAndObject(out, new ArrayList<>(list));
  }

  @Override
  public List<?> read(Kryo kryo, Input in, Class<List<?>> type) {
    return (List<?>) kryo.readClassAndObject(in);
  }
}
