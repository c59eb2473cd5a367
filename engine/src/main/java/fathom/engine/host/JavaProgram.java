package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;

/** A bot written against {@code fathom.engine.api}. */
public interface JavaProgram extends Program {

    /** Loads it into this JVM, for a command that does nothing but run it. Each call of the result is one dragon. */
    Supplier<Bot> load();

    @Override
    TunablePlayer open(Duration turnLimit);

    /** A player in this JVM, whatever {@link #open} would give. */
    default Player openHere() {
        return new LocalPlayer(name(), load(), TURN_LIMIT);
    }

    /** For explaining past turns, in the same JVM as {@link #open} would use. */
    Rerunner openForReruns(Duration turnLimit);

    JavaOptions options();

    /** The jar or folder that holds its code. */
    Path classes();

    /** Its weights and their values. A user's bot is asked in a JVM of its own. */
    Tuning tuning();

    @Override
    default Rerunner rerunner(Timeline game, Team team) {
        return openForReruns(TURN_LIMIT);
    }

    @Override
    default String kind() {
        return "java";
    }
}
