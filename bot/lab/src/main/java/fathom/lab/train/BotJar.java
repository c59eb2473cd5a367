package fathom.lab.train;

import fathom.bot.TrainedProvider;
import fathom.bot.prior.Networks;
import fathom.bot.prior.Policy;
import fathom.engine.api.BotProvider;
import fathom.engine.host.FileTree;
import fathom.engine.io.AtomicFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A copy of the built-in bot with other networks. As a jar, it is a bot that every command already takes. */
final class BotJar {
    private BotJar() {}

    static void write(Map<Policy, byte[]> networks, Path jar) {
        AtomicFiles.write(jar, file -> {
            Map<String, byte[]> entries = new TreeMap<>();
            FileTree.visit(FileTree.home(TrainedProvider.class), (name, entry) -> {
                if (!name.startsWith("META-INF/")) {
                    entries.put(name, Files.readAllBytes(entry));
                }
            });
            networks.forEach((policy, bytes) -> entries.put(Networks.resource(policy), bytes));
            entries.put(
                    "META-INF/services/" + BotProvider.class.getName(),
                    (TrainedProvider.class.getName() + "\n").getBytes(StandardCharsets.UTF_8));
            ZipOutputStream zip = new ZipOutputStream(file);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
            zip.finish();
        });
    }
}
