package fathom.lab.export.runtime;

import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** What {@code platform.c} and {@code semantics.h} offer to Java. */
@Unmanaged
final class Platform {
    private Platform() {}

    @Import(name = "fathom_read")
    static native int read(Address into, int most);

    @Import(name = "fathom_write")
    static native void write(Address from, int count);

    @Import(name = "fathom_points_spent")
    static native long pointsSpent();

    @Import(name = "fathom_bit_count")
    static native int bitCount(long bits);

    @Import(name = "fathom_leading_zeros")
    static native int leadingZeros(long bits);

    @Import(name = "fathom_trailing_zeros")
    static native int trailingZeros(long bits);
}
