package fathom.viewer.ui.log;

import fathom.engine.timeline.Events;
import fathom.engine.timeline.Notice;
import java.util.Set;

/** The kinds of line that the log can be filtered by. */
public enum LogKind {
    LOGS("Bot logs"),
    STDERR("Standard error"),
    ERRORS("Errors"),
    DEATHS("Deaths"),
    SPLITS("Splits"),
    ACTIONS("Actions"),
    SONAR("Sonar"),
    INDICATORS("Indicators"),
    DRAWINGS("Drawings"),
    STEPS("Steps"),
    PEARLS("Pearls"),
    COUNTDOWNS("Countdowns"),
    TURNS("Rounds and turns");

    public static final Set<LogKind> DEFAULTS = Set.of(LOGS, STDERR, ERRORS, DEATHS, SPLITS);

    private final String title;

    LogKind(String title) {
        this.title = title;
    }

    static LogKind of(Notice notice) {
        return notice.isProblem() ? ERRORS : STDERR;
    }

    static LogKind of(Events events, int event) {
        return switch (events.kind(event)) {
            case DRAGON_LOG -> LOGS;
            case ENGINE_LOG -> ERRORS;
            case DRAGON_DEATH -> DEATHS;
            case DRAGON_SPLIT -> SPLITS;
            case DRAGON_ACTION -> events.metering(event).timedOut() ? ERRORS : ACTIONS;
            case SONAR_PING -> SONAR;
            case DRAGON_INDICATOR -> INDICATORS;
            case DEBUG_DRAW -> DRAWINGS;
            case DRAGON_UPDATE -> STEPS;
            case TILE_CHANGE -> PEARLS;
            case PEARL_COUNTDOWN -> COUNTDOWNS;
            case ROUND_START, TURN_START -> TURNS;
        };
    }

    public String title() {
        return title;
    }
}
