/* The bot's way in and out, and the little of TeaVM's runtime that the judge has no room for. */
#include <time.h>
#include <unistd.h>

#define FATHOM_STACK_BYTES (2 << 20)

static char fathom_first_byte;
static int fathom_holds_first_byte;
static int fathom_has_answered;
static int64_t fathom_turn_began;

/* In the sandbox a nanosecond is a point, counted from the first read. */
static int64_t fathom_clock(void) {
#ifdef __wasm__
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
#else
    return 0;
#endif
}

static int64_t fathom_points_spent(void) {
    return fathom_clock() - fathom_turn_began;
}

static int32_t fathom_read(void* into, int32_t most) {
    if (fathom_holds_first_byte) {
        fathom_holds_first_byte = 0;
        *(char*) into = fathom_first_byte;
        return 1;
    }
    if (fathom_has_answered) {
        fathom_has_answered = 0;
        fathom_turn_began = fathom_clock();
    }
    int32_t count = (int32_t) read(0, into, most);
    return count > 0 ? count : -1;
}

static void fathom_write(void* from, int32_t count) {
    for (int32_t done = 0; done < count;) {
        int32_t more = (int32_t) write(1, (char*) from + done, count - done);
        if (more <= 0) {
            exit(0);
        }
        done += more;
    }
    fathom_has_answered = 1;
}

static void fathom_leave(void* frame) {
    if (teavm_stackTop == frame) {
        teavm_stackTop = teavm_stackTop->next;
    }
}

/* What a bot prints is dropped: it would garble the reply, and every write costs millions of points. */
void teavm_logCodePoint(int32_t c) {}
void teavm_printString(char16_t* s) {}
void teavm_printInt(int32_t i) {}
void teavm_printWString(wchar_t* s) { fprintf(stderr, "%ls", s); }

/* There is one thread, and it never sleeps. */
void teavm_initFiber() {}
void teavm_waitFor(int64_t timeout) { abort(); }
void teavm_interrupt() {}

int main(int argc, char** argv) {
    /*
     * The contest charges start-up to the first turn, but the local sandbox counts only from the first read. Reading
     * first makes the two agree.
     */
    fathom_holds_first_byte = read(0, &fathom_first_byte, 1) == 1;
    fathom_make_heap();
#ifdef __wasm__
    /* The linker's stack is 64 KiB, and running past it overwrites the program's data. */
    char* top = (char*) malloc(FATHOM_STACK_BYTES) + FATHOM_STACK_BYTES;
    __asm__ volatile(".globaltype __stack_pointer, i32\nlocal.get %0\nglobal.set __stack_pointer" : : "r"(top));
#endif
    exit(fathom_start(1, argv));
}
