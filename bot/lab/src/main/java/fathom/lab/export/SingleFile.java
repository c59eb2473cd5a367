package fathom.lab.export;

import fathom.engine.host.process.Scripts;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins TeaVM's hundreds of files into one, fitted to the judge. Apart, their names would shadow the C library's headers,
 * and the judge's build would not notice a change to one.
 */
final class SingleFile {
    private record Patch(String file, String before, String after) {}

    private static final String ALLOCATOR = "classes/org/teavm/runtime/Allocator.c";
    private static final String COLLECTOR = "classes/org/teavm/runtime/GC.c";
    private static final List<Patch> PATCHES = List.of(
            new Patch("all.c", "#define _XOPEN_SOURCE\n#define __USE_XOPEN\n#define _GNU_SOURCE\n", ""),
            // The judge cannot map or protect memory.
            new Patch("memory.c", "#if defined(__EMSCRIPTEN__)", "#if 1"),
            new Patch("memory.c", "mprotect(address, size, PROT_NONE);", ""),
            // Our collector takes over, and needs no record of what is written.
            new Patch(COLLECTOR, "void* meth_otr_GC_alloc(", "static void* fathom_unused_alloc("),
            new Patch(COLLECTOR, "void teavm_gc_collectFull() {", "void teavm_gc_collectFull() { return;"),
            new Patch(ALLOCATOR, "void* meth_otr_Allocator_allocateMultiArray(", "static void* fathom_unused_arrays("),
            new Patch(
                    "classes/java/lang/Object.c",
                    "void* meth_jl_Object_cloneLowLevel(",
                    "static void* fathom_unused_clone("),
            new Patch("core.h", "((char*) teavm_gc_cardTable)[offset] = 0;", ""),
            // These overflow or shift a signed number.
            new Patch("string.c", "31 * hashCode + chars[i]", "(int32_t) (31u * hashCode + chars[i])"),
            new Patch("core.h", "((cls) << 3)", "((uint32_t) (cls) << 3)"),
            new Patch("core.h", "((((i) << 24) >> 24))", "((int32_t) (int8_t) (i))"),
            new Patch("core.h", "((((i) << 16) >> 16))", "((int32_t) (int16_t) (i))"),
            new Patch("stack.h", "(teavm_shadowStack.header.callSiteId = (id))", "FATHOM_CALL_SITE(id)"),
            new Patch("main.c", "int main(", "__attribute__((noinline)) static int fathom_start("),
            // These fill in a header under one type that is read under another, which inlining could expose.
            outOfLine("Allocator_allocate"),
            outOfLine("Allocator_allocateArray"));

    // Its timers and signals do not exist in the judge, and only threads need them.
    private static final Set<String> LEFT_OUT = Set.of("fiber.c");
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.*)\"");
    private static final String SEQUENCE = "fathom_" + Macros.SEQUENCE + "();";

    private final Map<String, String> parts;
    private final Set<String> included = new HashSet<>(LEFT_OUT);
    private final StringBuilder text = new StringBuilder();
    private int conditions;

    private SingleFile(Map<String, String> parts) {
        this.parts = parts;
    }

    static String join(Map<String, String> parts) {
        for (Patch patch : PATCHES) {
            String part = parts.getOrDefault(patch.file(), "");
            if (!part.contains(patch.before())) {
                throw new IllegalStateException("TeaVM's " + patch.file() + " no longer has " + patch.before());
            }
            parts.put(patch.file(), part.replace(patch.before(), patch.after()));
        }
        SingleFile file = new SingleFile(parts);
        file.include("all.c");
        return Scripts.text(SingleFile.class, "semantics.h")
                + file.text
                + Scripts.text(SingleFile.class, "collector.c")
                + Scripts.text(SingleFile.class, "platform.c");
    }

    private void include(String name) {
        // A header within an #if may be left out by the compiler, so it must be given again where it is next asked for.
        boolean certain = conditions == 0;
        if (!included.add(name)) {
            return;
        }
        String guard = "FATHOM_PART_" + name.replaceAll("\\W", "_");
        text.append(name.contains("/") ? "" : "#ifndef " + guard + "\n#define " + guard + "\n");
        Objects.requireNonNull(parts.get(name), name).lines().forEach(line -> add(name, line.strip()));
        text.append(name.contains("/") ? "" : "#endif\n");
        if (!certain) {
            included.remove(name);
        }
    }

    private void add(String file, String line) {
        Matcher include = INCLUDE.matcher(line);
        if (include.matches()) {
            include(resolve(file, include.group(1)));
        } else if (!line.isEmpty() && !line.equals("#pragma once") && !line.equals(SEQUENCE)) {
            conditions += line.startsWith("#if") ? 1 : line.startsWith("#endif") ? -1 : 0;
            // Two question marks, which only a string can have, would begin a trigraph.
            text.append(line.contains("??") ? line.replaceAll("(?<=\\?)\\?", "\\\\?") : line)
                    .append('\n');
        }
    }

    private static String resolve(String file, String relative) {
        String folder = file.substring(0, file.lastIndexOf('/') + 1);
        String rest = relative;
        while (rest.startsWith("../")) {
            rest = rest.substring("../".length());
            folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
        }
        return folder + rest;
    }

    private static Patch outOfLine(String method) {
        String start = "void* meth_otr_" + method + "(";
        return new Patch(ALLOCATOR, start, "__attribute__((noinline)) " + start);
    }
}
