package fathom.engine.host;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** What a bot's name stands for. Nothing runs until it is opened. */
public interface Program {
    /** The official limit on one turn. */
    Duration TURN_LIMIT = Duration.ofSeconds(10);

    /** As the user typed it. */
    String name();

    /** {@code java}, {@code python}, {@code wasm} or {@code c/c++}, which is the toolkit's word for any executable. */
    String kind();

    /** The files and folders that decide how it plays. */
    List<Path> files();

    /** Whether it is read from its files again and again, so that rebuilding it changes a player that is open. */
    default boolean followsFiles() {
        return true;
    }

    /** Whether it runs in the judge's sandbox, under whose output limits its games are then played. */
    default boolean isSandboxed() {
        return false;
    }

    /** Opens it to go over one team's turns in a game, and in no other. This may have to build it. */
    Rerunner rerunner(Timeline game, Team team);

    Player open(Duration turnLimit);

    default Player open() {
        return open(TURN_LIMIT);
    }
}
