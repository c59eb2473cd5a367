package fathom.engine.replay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.List;
import org.capnproto.MessageBuilder;
import org.capnproto.PrimitiveList;
import org.capnproto.ReaderOptions;
import org.capnproto.SegmentBuilder;
import org.capnproto.SegmentReader;
import org.capnproto.SerializePacked;
import org.capnproto.StructBuilder;
import org.capnproto.StructFactory;
import org.capnproto.StructList;
import org.capnproto.StructReader;
import org.capnproto.StructSize;
import org.capnproto.Text;

/** Any struct, through the Cap'n Proto runtime, with fields named by their byte offset or pointer slot. */
final class Capnp {
    private Capnp() {}

    static Reader read(byte[] packed) throws IOException {
        return SerializePacked.readFromUnbuffered(
                        Channels.newChannel(new ByteArrayInputStream(packed)), new ReaderOptions(1L << 30, 64))
                .getRoot(new Shape(0, 0));
    }

    static byte[] write(MessageBuilder message) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SerializePacked.writeToUnbuffered(Channels.newChannel(out), message);
        return out.toByteArray();
    }

    static final class Shape extends StructFactory<Builder, Reader> {
        private final StructSize size;

        Shape(int dataWords, int pointers) {
            size = new StructSize((short) dataWords, (short) pointers);
        }

        @Override
        public Reader constructReader(SegmentReader segment, int data, int pointers, int bits, short count, int depth) {
            return new Reader(segment, data, pointers, bits, count, depth);
        }

        @Override
        public Builder constructBuilder(SegmentBuilder segment, int data, int pointers, int bits, short count) {
            return new Builder(segment, data, pointers, bits, count);
        }

        @Override
        public StructSize structSize() {
            return size;
        }

        @Override
        public Reader asReader(Builder builder) {
            throw new UnsupportedOperationException();
        }
    }

    static final class Reader extends StructReader {
        Reader(SegmentReader segment, int data, int pointers, int bits, short count, int depth) {
            super(segment, data, pointers, bits, count, depth);
        }

        boolean bit(int bit) {
            return _getBooleanField(bit);
        }

        int u8(int at) {
            return _getByteField(at) & 0xFF;
        }

        int u16(int at) {
            return _getShortField(at / 2);
        }

        int i32(int at) {
            return _getIntField(at / 4);
        }

        long u64(int at) {
            return _getLongField(at / 8);
        }

        boolean isNull(int slot) {
            return _pointerFieldIsNull(slot);
        }

        Reader struct(int slot) {
            return _getPointerField(new Shape(0, 0), slot);
        }

        List<Reader> structs(int slot) {
            List<Reader> all = new ArrayList<>();
            _getPointerField(new StructList.Factory<>(new Shape(0, 0)), slot).forEach(all::add);
            return all;
        }

        PrimitiveList.Short.Reader shorts(int slot) {
            return _getPointerField(PrimitiveList.Short.factory, slot);
        }

        byte[] text(int slot) {
            Text.Reader text = _getPointerField(Text.factory, slot);
            byte[] bytes = new byte[text.size()];
            text.asByteBuffer().get(bytes);
            return bytes;
        }
    }

    static final class Builder extends StructBuilder {
        Builder(SegmentBuilder segment, int data, int pointers, int bits, short count) {
            super(segment, data, pointers, bits, count);
        }

        Builder u16(int at, int value) {
            _setShortField(at / 2, (short) value);
            return this;
        }

        Builder i32(int at, int value) {
            _setIntField(at / 4, value);
            return this;
        }

        Builder text(int slot, String text) {
            _setPointerField(Text.factory, slot, new Text.Reader(text));
            return this;
        }

        Builder struct(int slot, int dataWords, int pointers) {
            return _initPointerField(new Shape(dataWords, pointers), slot, 0);
        }

        StructList.Builder<Builder> structs(int slot, int count, int dataWords, int pointers) {
            return _initPointerField(new StructList.Factory<>(new Shape(dataWords, pointers)), slot, count);
        }
    }
}
