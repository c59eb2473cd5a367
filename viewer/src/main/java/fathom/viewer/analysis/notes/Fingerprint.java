package fathom.viewer.analysis.notes;

import fathom.engine.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Tells one game from another, so that a file beside a replay is not taken for that of a game saved over it. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Timeline timeline) {
        return of(timeline, timeline.turns());
    }

    /** Of the seed and the first so many turns' actions, which a fork shares with its parent. */
    public static String of(Timeline timeline, int turns) {
        CRC32 sum = new CRC32();
        int played = 0;
        for (; played < Math.min(turns, timeline.turns()) && timeline.actionEvent(played) != Timeline.NONE; played++) {
            sum.update(timeline.turnDragon(played));
            sum.update(timeline.action(played).toString().getBytes(StandardCharsets.UTF_8));
        }
        return Long.toHexString(timeline.header().seed().orElse(0)) + "-" + played + "-"
                + Long.toHexString(sum.getValue());
    }
}
