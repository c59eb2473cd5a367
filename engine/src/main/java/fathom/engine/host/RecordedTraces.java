package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.host.process.Scratch;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * What external bots said and traced as they played one game, kept beside its replay. It stands in for a bot wherever a
 * turn is explained, and nothing in it is ever run. It is a zip with an entry for each turn, and one that gives the
 * version and the game.
 */
public record RecordedTraces(String name, Path file) implements Program {
    private static final String SUFFIX = ".traces";
    private static final String ABOUT = "about.properties";
    private static final String VERSION = "1";
    private static final int MOST_ABOUT_BYTES = 4096;

    /** Where the traces of a replay go. */
    public static Path beside(Path replay) {
        return replay.resolveSibling(replay.getFileName() + SUFFIX);
    }

    /** The name of the traces beside a replay, if there are any for this team. Another game's are an error. */
    public static Optional<String> of(Path replay, Timeline game, Team team) {
        Path file = beside(replay);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return new RecordedTraces(file.toString(), file).teams(zip, game).contains(team.name())
                    ? Optional.of(file.toString())
                    : Optional.empty();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Whether a name stands for recorded traces, which cannot play. It reads no file. */
    public static boolean isNamed(String bot) {
        return bot.endsWith(SUFFIX);
    }

    static boolean isOne(Path path) {
        return path.toString().endsWith(SUFFIX) && Files.isRegularFile(path);
    }

    @Override
    public String kind() {
        return "traces";
    }

    @Override
    public List<Path> files() {
        return List.of(file);
    }

    @Override
    public boolean followsFiles() {
        return false;
    }

    @Override
    public Player open(Duration turnLimit) {
        throw new InputException(name + ": recorded traces can explain their game, but cannot play");
    }

    @Override
    public ExternalRerunner rerunner(Timeline game, Team team) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (!teams(zip, game).contains(team.name())) {
                throw new InputException(name + ": it holds no traces of team " + team);
            }
            return new ExternalRerunner(new Reader(new ZipFile(file.toFile())), 0, ExternalRerunner.Way.RECORDED, null);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private String teams(ZipFile zip, Timeline game) throws IOException {
        Properties about = new Properties();
        try (InputStream in = entry(zip, ABOUT)) {
            about.load(new ByteArrayInputStream(in.readNBytes(MOST_ABOUT_BYTES)));
        } catch (IllegalArgumentException e) {
            throw new IOException("it is damaged", e);
        }
        if (!VERSION.equals(about.getProperty("version"))) {
            throw new InputException(name + ": these traces are in version " + about.getProperty("version")
                    + " of the format, and this Fathom reads version " + VERSION);
        }
        if (!fingerprint(game.replay()).equals(about.getProperty("game"))) {
            throw new InputException(name + ": these traces belong to another game; remove them, or name a bot");
        }
        return about.getProperty("teams", "");
    }

    private static InputStream entry(ZipFile zip, String entry) throws IOException {
        ZipEntry found = zip.getEntry(entry);
        if (found == null) {
            throw new IOException("it has no entry " + entry);
        }
        return zip.getInputStream(found);
    }

    private static InputException unreadable(Path file, IOException cause) {
        return new InputException(file + ": these traces cannot be read: " + cause.getMessage(), cause);
    }

    private static String entryName(Observation view) {
        return view.id() + "/" + view.round();
    }

    /** Of what a ladder download also keeps, so that it names the game and not the file. */
    private static String fingerprint(Replay game) {
        StringBuilder play = new StringBuilder(game.header().seed().toString());
        Events events = game.events();
        for (int event = 0; event < events.size(); event++) {
            switch (events.kind(event)) {
                case DRAGON_ACTION -> play.append(events.action(event));
                case DRAGON_UPDATE -> play.append(' ').append(events.head(event));
                case SONAR_PING -> play.append('~').append(events.ping(event).value());
                default -> {}
            }
        }
        return HexFormat.of().formatHex(FileTree.sha256().digest(play.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private final class Reader implements Player {
        private final ZipFile zip;

        Reader(ZipFile zip) {
            this.zip = zip;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Pilot newPilot() {
            return view -> {
                try (InputStream in = entry(zip, entryName(view))) {
                    return AnswerBytes.read(in);
                } catch (IOException e) {
                    throw unreadable(file, e);
                } catch (IllegalStateException closed) {
                    throw new CancellationException();
                }
            };
        }

        @Override
        public void close() {
            try {
                zip.close();
            } catch (IOException e) {
                throw unreadable(file, e);
            }
        }
    }

    /** Records one game, on the game's thread. */
    public static final class Writer {
        private final Path draft;
        private final ZipOutputStream zip;
        private String teams = "";

        public Writer() {
            try {
                draft = Scratch.newFolder().resolve("game" + SUFFIX);
                zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)));
                zip.setLevel(Deflater.BEST_SPEED);
            } catch (IOException e) {
                throw InputException.of(Path.of(System.getProperty("java.io.tmpdir")), e);
            }
        }

        /** Opens a bot so that all its answers are recorded. */
        public Player open(ExternalProgram bot, Team team) {
            Player player = bot.openTracing();
            teams += team.name();
            return new Player() {
                @Override
                public String name() {
                    return player.name();
                }

                @Override
                public Pilot newPilot() {
                    return newPilot(0);
                }

                @Override
                public Pilot newPilot(long seed) {
                    return recorded(player.newPilot(seed));
                }

                @Override
                public void close() {
                    player.close();
                }
            };
        }

        public void finish(Replay game, Path file) {
            String about = "version=" + VERSION + "\ngame=" + fingerprint(game) + "\nteams=" + teams + "\n";
            add(ABOUT, about.getBytes(StandardCharsets.US_ASCII));
            AtomicFiles.write(file, out -> {
                zip.close();
                Files.copy(draft, out);
            });
        }

        private Pilot recorded(Pilot pilot) {
            return new Pilot() {
                @Override
                public Answer ask(Observation view) {
                    Answer answer = pilot.ask(view);
                    add(entryName(view), AnswerBytes.write(answer));
                    return answer;
                }

                @Override
                public void stop() {
                    pilot.stop();
                }
            };
        }

        private void add(String entry, byte[] content) {
            try {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(content);
            } catch (IOException e) {
                throw InputException.of(draft, e);
            }
        }
    }
}
