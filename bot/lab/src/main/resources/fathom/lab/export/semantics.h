/* Java's rules for what C leaves open. The translated code uses these in place of C's own operators. */
#ifndef __GNUC__
#error "This bot needs gcc or clang. 'unswbc run --sandbox' brings its own."
#endif
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Weverything"
#else
#pragma GCC optimize("no-strict-aliasing")
#endif

#define _GNU_SOURCE
#define TEAVM_CUSTOM_LOG 1
#include <math.h>
#include <stdint.h>

#define fathom_add_int(a, b) ((int32_t) ((uint32_t) (a) + (uint32_t) (b)))
#define fathom_add_long(a, b) ((int64_t) ((uint64_t) (a) + (uint64_t) (b)))
#define fathom_subtract_int(a, b) ((int32_t) ((uint32_t) (a) - (uint32_t) (b)))
#define fathom_subtract_long(a, b) ((int64_t) ((uint64_t) (a) - (uint64_t) (b)))
#define fathom_multiply_int(a, b) ((int32_t) ((uint32_t) (a) * (uint32_t) (b)))
#define fathom_multiply_long(a, b) ((int64_t) ((uint64_t) (a) * (uint64_t) (b)))
#define fathom_negate_int(a) fathom_subtract_int(0, a)
#define fathom_negate_long(a) fathom_subtract_long(0, a)
#define fathom_shift_left_int(a, b) ((int32_t) ((uint32_t) (a) << ((b) & 31)))
#define fathom_shift_left_long(a, b) ((int64_t) ((uint64_t) (a) << ((b) & 63)))
#define fathom_shift_right_int(a, b) ((int32_t) (a) >> ((b) & 31))
#define fathom_shift_right_long(a, b) ((int64_t) (a) >> ((b) & 63))
#define fathom_shift_right_unsigned_int(a, b) ((int32_t) ((uint32_t) (a) >> ((b) & 31)))
#define fathom_shift_right_unsigned_long(a, b) ((int64_t) ((uint64_t) (a) >> ((b) & 63)))

/* Dividing the least number by -1 would trap. */
static inline int32_t fathom_divide_int(int32_t a, int32_t b) { return b == -1 ? fathom_negate_int(a) : a / b; }
static inline int64_t fathom_divide_long(int64_t a, int64_t b) { return b == -1 ? fathom_negate_long(a) : a / b; }
static inline int32_t fathom_modulo_int(int32_t a, int32_t b) { return b == -1 ? 0 : a % b; }
static inline int64_t fathom_modulo_long(int64_t a, int64_t b) { return b == -1 ? 0 : a % b; }

#ifdef __wasm__
__attribute__((target("nontrapping-fptoint")))
static inline int32_t fathom_to_int(double a) { return __builtin_wasm_trunc_saturate_s_i32_f64(a); }
__attribute__((target("nontrapping-fptoint")))
static inline int64_t fathom_to_long(double a) { return __builtin_wasm_trunc_saturate_s_i64_f64(a); }
#else
static inline int32_t fathom_to_int(double a) {
    return a >= 0x1p31 ? INT32_MAX : a <= -0x1p31 ? INT32_MIN : a == a ? (int32_t) a : 0;
}
static inline int64_t fathom_to_long(double a) {
    return a >= 0x1p63 ? INT64_MAX : a <= -0x1p63 ? INT64_MIN : a == a ? (int64_t) a : 0;
}
#endif

#define fathom_bit_count(a) __builtin_popcountll(a)
static inline int32_t fathom_leading_zeros(int64_t a) { return a == 0 ? 64 : __builtin_clzll(a); }
static inline int32_t fathom_trailing_zeros(int64_t a) { return a == 0 ? 64 : __builtin_ctzll(a); }

/* What a method with no frame of its own sees under that name. */
static struct { struct { int32_t callSiteId; } header; } teavm_shadowStack;
#define FATHOM_HAS_FRAME (sizeof teavm_shadowStack > sizeof(int32_t))
#define FATHOM_CALL_SITE(id) (FATHOM_HAS_FRAME ? teavm_shadowStack.header.callSiteId = (id) : 0)

/*
 * Checks outside any try block. TeaVM would prepare the method's frame for an exception before each. These drop the
 * frame when one fails, so a check that passes costs only its test.
 */
#define FATHOM_CHECK(holds, raise) \
    do { \
        if (__builtin_expect(!(holds), 0)) { \
            if (FATHOM_HAS_FRAME) fathom_leave(&teavm_shadowStack); \
            raise; \
            __builtin_unreachable(); \
        } \
    } while (0)
#define fathom_check_null(object) FATHOM_CHECK((object) != NULL, teavm_throwNullPointerException())
#define fathom_check_index(index, array) \
    FATHOM_CHECK((uint32_t) (index) < (uint32_t) TEAVM_ARRAY_LENGTH(array), teavm_throwArrayIndexOutOfBoundsException())
#define fathom_check_sign(index) FATHOM_CHECK((index) >= 0, teavm_throwArrayIndexOutOfBoundsException())
#define fathom_check_divisor(divisor) FATHOM_CHECK((divisor) != 0, fathom_divided_by_zero())
#define fathom_check_size(size) FATHOM_CHECK((size) >= 0, fathom_negative_size(size))

static void fathom_leave(void* frame);
void fathom_divided_by_zero();
void fathom_negative_size(int32_t size);

static int32_t fathom_read(void* into, int32_t most);
static void fathom_write(void* from, int32_t count);
static int64_t fathom_points_spent(void);

#ifdef __GLIBC__
/* The toolkit's native build does not link the maths library. */
#include <dlfcn.h>
#define FATHOM_LIBM(name) \
    ({ \
        static __typeof__(name)* found; \
        found ? found : (found = (__typeof__(found)) dlsym(dlopen("libm.so.6", RTLD_LAZY), #name)); \
    })
#define acos(a) FATHOM_LIBM(acos)(a)
#define asin(a) FATHOM_LIBM(asin)(a)
#define atan(a) FATHOM_LIBM(atan)(a)
#define atan2(a, b) FATHOM_LIBM(atan2)(a, b)
#define ceil(a) FATHOM_LIBM(ceil)(a)
#define cos(a) FATHOM_LIBM(cos)(a)
#define exp(a) FATHOM_LIBM(exp)(a)
#define floor(a) FATHOM_LIBM(floor)(a)
#define fmod(a, b) FATHOM_LIBM(fmod)(a, b)
#define fmodf(a, b) FATHOM_LIBM(fmodf)(a, b)
#define log(a) FATHOM_LIBM(log)(a)
#define pow(a, b) FATHOM_LIBM(pow)(a, b)
#define round(a) FATHOM_LIBM(round)(a)
#define sin(a) FATHOM_LIBM(sin)(a)
#define sqrt(a) FATHOM_LIBM(sqrt)(a)
#define tan(a) FATHOM_LIBM(tan)(a)
#endif
