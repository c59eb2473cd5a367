package fathom.viewer.analysis.mind;

import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Rerun;
import fathom.engine.host.Rerunner;
import fathom.engine.host.Thought;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The bot that explains a team, and what is known of the protocol levels that it asks for. */
final class Cast {
    static final Set<Kind> NO_ITEMS = Set.of();
    static final Set<Kind> ALL_ITEMS = Set.of(Kind.values());

    final String bot;
    final Team team;
    private final Rerunner rerunner;
    private final Map<Integer, Integer> birthLevels = new ConcurrentHashMap<>();
    private volatile int usualLevel;

    Cast(String bot, Team team, Rerunner rerunner) {
        this.bot = bot;
        this.team = team;
        this.rerunner = rerunner;
    }

    /** The level after a turn that was told at this one. */
    static int levelAfter(Thought thought, int level) {
        return thought.reply().protocol().orElse(level) >= Rules.FULL_PROTOCOL
                ? Rules.FULL_PROTOCOL
                : Rules.FIRST_PROTOCOL;
    }

    /** Takes the game as it now stands, which an external bot's tapes go on reading. Asking for a level does this too. */
    Timeline see(Timeline timeline) {
        if (rerunner instanceof Tapes tapes) {
            tapes.see(timeline);
        }
        return timeline;
    }

    Rerun newRerun() {
        return rerunner.newRerun();
    }

    /** The likely level of a turn, which is the one that the bot asks for on the team's very first. */
    int guessLevel(Timeline timeline, int dragon, int age) {
        see(timeline);
        if (age == 0 && timeline.life(dragon).parent() == Board.NOBODY) {
            return Rules.FIRST_PROTOCOL;
        }
        if (usualLevel == 0) {
            int first = 0;
            while (timeline.turns() > first + 1
                    && timeline.life(timeline.turnDragon(first)).team() != team) {
                first++;
            }
            usualLevel = levelAfter(timeline, first, Rules.FIRST_PROTOCOL);
        }
        return usualLevel;
    }

    boolean knowsBirthLevel(Timeline timeline, int dragon) {
        return timeline.life(dragon).parent() == Board.NOBODY || birthLevels.containsKey(dragon);
    }

    /** A child is born at its parent's level, so this decides each ancestor's turns up to the split. */
    int birthLevel(Timeline timeline, int dragon) {
        see(timeline);
        Deque<Integer> line = new ArrayDeque<>();
        int eldest = dragon;
        for (;
                !knowsBirthLevel(timeline, eldest);
                eldest = timeline.life(eldest).parent()) {
            line.push(eldest);
        }
        int level = birthLevels.getOrDefault(eldest, Rules.FIRST_PROTOCOL);
        for (int child : line) {
            level = levelAfter(
                    timeline, timeline.turnsBefore(timeline.life(child).birth()) - 1, level);
            birthLevels.put(child, level);
        }
        return level;
    }

    private int levelAfter(Timeline timeline, int lastTurn, int birthLevel) {
        History history = new History(timeline.turnDragon(lastTurn));
        int level = birthLevel;
        try (Cursor cursor = new Cursor(newRerun())) {
            for (int last = History.age(timeline, lastTurn); cursor.age() <= last; ) {
                level = levelAfter(cursor.decide(history.at(timeline, cursor.age()), level, NO_ITEMS), level);
            }
        }
        return level;
    }
}
