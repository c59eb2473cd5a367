/*
 * The garbage collector, in place of TeaVM's. With the judge's 4-byte pointers, that one puts arrays of longs and
 * doubles where their contents are found at two different offsets. This one aligns every object and moves none. It marks
 * the lines of the heap that live objects lie on, and allocates from the others, so only what is alive costs points.
 */
#include <string.h>

/* With the tables below, the stack and the program's own data, this stays within the judge's 48 MiB. */
#define FATHOM_HEAP_BYTES (36 << 20)
#define FATHOM_LINE_BYTES 256
#define FATHOM_LINES (FATHOM_HEAP_BYTES / FATHOM_LINE_BYTES)
#define FATHOM_MOST_PENDING (1 << 19)
#ifndef FATHOM_BYTES_BETWEEN_COLLECTIONS
#define FATHOM_BYTES_BETWEEN_COLLECTIONS (12 << 20)
#endif

static char* fathom_heap;
static uint8_t fathom_line_is_used[FATHOM_LINES];
/* A bit for every 8 bytes of the heap, and the objects that are marked but not yet looked into. */
static uint8_t* fathom_marks;
static void** fathom_pending;
static int32_t fathom_pending_count;
/* The free run being allocated from, as offsets, and how far the heap has ever been used. */
static int32_t fathom_next, fathom_end, fathom_reach;
static int32_t fathom_allocated;

static int fathom_holds_numbers(TeaVM_Class* type) {
    return type->itemType != NULL && teavm_primitiveKind(type->itemType) != 0;
}

static uintptr_t fathom_size_of(void* object) {
    TeaVM_Class* type = TEAVM_CLASS_OF(object);
    if (type->itemType == NULL) {
        return type->size;
    }
    uintptr_t item = fathom_holds_numbers(type) ? type->itemType->size : sizeof(void*);
    return (uintptr_t) TEAVM_ALIGN(sizeof(TeaVM_Array), item) + item * TEAVM_ARRAY_LENGTH(object);
}

static void fathom_mark(void* object) {
    uintptr_t offset = (uintptr_t) object - (uintptr_t) fathom_heap;
    if (offset >= FATHOM_HEAP_BYTES || fathom_marks[offset / 64] >> (offset / 8 % 8) & 1) {
        return;
    }
    fathom_marks[offset / 64] |= 1 << (offset / 8 % 8);
    uintptr_t size = fathom_size_of(object);
    for (uintptr_t line = offset / FATHOM_LINE_BYTES; line * FATHOM_LINE_BYTES < offset + size; line++) {
        fathom_line_is_used[line] = 1;
    }
    if (!fathom_holds_numbers(TEAVM_CLASS_OF(object))) {
        if (fathom_pending_count == FATHOM_MOST_PENDING) {
            teavm_outOfMemory();
        }
        fathom_pending[fathom_pending_count++] = object;
    }
}

static void fathom_mark_contents(void* object) {
    TeaVM_Class* type = TEAVM_CLASS_OF(object);
    if (type->itemType != NULL) {
        for (int32_t i = 0; i < TEAVM_ARRAY_LENGTH(object); i++) {
            fathom_mark(TEAVM_ARRAY_AT(object, void*, i));
        }
        return;
    }
    for (; type != NULL; type = type->superclass) {
        /* A count, and then the offset of each field that holds an object. */
        int16_t* layout = type->layout;
        for (int32_t i = 1; layout != NULL && i <= layout[0]; i++) {
            fathom_mark(*(void**) ((char*) object + layout[i]));
        }
    }
}

static void fathom_mark_roots(void) {
    for (intptr_t i = 1; i <= (intptr_t) teavm_gc_staticRoots[0]; i++) {
        fathom_mark(*teavm_gc_staticRoots[i]);
    }
    for (TeaVM_Class* type = teavm_firstClass; type != NULL; type = type->next) {
        fathom_mark(type->classObject);
    }
    for (teavm_stringHashtableRewind(); teavm_stringHashtableCurrent() != NULL; teavm_stringHashtableNext()) {
        fathom_mark(teavm_stringHashtableCurrent());
    }
    for (TeaVM_StackFrame* frame = teavm_stackTop; frame != NULL; frame = frame->next) {
        for (int32_t i = 0; i < frame->size; i++) {
            fathom_mark(((void**) (frame + 1))[i]);
        }
    }
}

static void fathom_collect(void) {
    memset(fathom_marks, 0, fathom_reach / 64);
    memset(fathom_line_is_used, 0, fathom_reach / FATHOM_LINE_BYTES);
    fathom_mark_roots();
    while (fathom_pending_count > 0) {
        fathom_mark_contents(fathom_pending[--fathom_pending_count]);
    }
    fathom_next = fathom_end = fathom_allocated = 0;
}

/* Moves on to the next run of free lines that is long enough, and takes a few kilobytes of it at least. */
static int fathom_find_room(int32_t size) {
    int32_t first = fathom_end / FATHOM_LINE_BYTES;
    for (int32_t line = first; line <= FATHOM_LINES; line++) {
        int32_t room = (line - first) * FATHOM_LINE_BYTES;
        int blocked = line == FATHOM_LINES || fathom_line_is_used[line];
        if (room >= size && (blocked || room >= 8 << 10)) {
            fathom_next = first * FATHOM_LINE_BYTES;
            fathom_end = fathom_next + room;
            fathom_reach = fathom_end > fathom_reach ? fathom_end : fathom_reach;
            fathom_allocated += room;
            return 1;
        }
        first = blocked ? line + 1 : first;
    }
    return 0;
}

void* meth_otr_GC_alloc(int32_t asked) {
    if ((uint32_t) asked > FATHOM_HEAP_BYTES) {
        teavm_outOfMemory();
    }
    int32_t size = (asked + 7) & ~7;
    if (size > fathom_end - fathom_next
            && (fathom_allocated >= FATHOM_BYTES_BETWEEN_COLLECTIONS || !fathom_find_room(size))) {
        fathom_collect();
        if (!fathom_find_room(size)) {
            teavm_outOfMemory();
        }
    }
    fathom_next += size;
    return fathom_heap + fathom_next - size;
}

/* TeaVM's own does not hold the outer array while it makes the inner ones. */
void* meth_otr_Allocator_allocateMultiArray(void* type, void* sizes, int32_t count) {
    TEAVM_ALLOC_STACK(1);
    TEAVM_CALL_SITE(-1);
    void* outer = meth_otr_Allocator_allocateArray(type, *(int32_t*) sizes);
    TEAVM_GC_ROOT(0, outer);
    for (int32_t i = 0; count > 1 && i < TEAVM_ARRAY_LENGTH(outer); i++) {
        TeaVM_Class* inner = ((TeaVM_Class*) type)->itemType;
        TEAVM_ARRAY_AT(outer, void*, i) = meth_otr_Allocator_allocateMultiArray(inner, (int32_t*) sizes + 1, count - 1);
    }
    TEAVM_RELEASE_STACK;
    return outer;
}

/* TeaVM's own takes every element to be the size of a pointer. */
void* meth_jl_Object_cloneLowLevel(void* object) {
    uintptr_t size = fathom_size_of(object);
    TeaVM_Object* copy = memcpy(meth_otr_GC_alloc(size), object, size);
    copy->hash = 0;
    return copy;
}

static void fathom_make_heap(void) {
    fathom_heap = malloc(FATHOM_HEAP_BYTES);
    fathom_marks = malloc(FATHOM_HEAP_BYTES / 64);
    fathom_pending = malloc(FATHOM_MOST_PENDING * sizeof(void*));
}

