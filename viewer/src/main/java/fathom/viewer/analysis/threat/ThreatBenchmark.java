package fathom.viewer.analysis.threat;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How fast and how decisive the search is over real games. Times are the thread's CPU time. */
public final class ThreatBenchmark {
    private final List<Long> boardNanos = new ArrayList<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private long slowestScanNanos;

    /** Scans the queens, then searches the board at the end of every round. Nothing is warmed up first. */
    public void add(Timeline timeline) {
        long start = cpuNanos();
        List<QueenScan.Reading> readings = new ArrayList<>();
        QueenScan.scan(timeline, 0, readings::add);
        slowestScanNanos = Math.max(slowestScanNanos, cpuNanos() - start);
        count("games", 1);
        Position position = timeline.at(timeline.start());
        for (int round = 0; round < timeline.rounds(); round++) {
            timeline.advance(position, timeline.roundEnd(round));
            add(position.board());
        }
        count("queen_turns", readings.size());
        count(
                "queen_turns_undecided",
                readings.stream()
                        .filter(reading -> reading.level() == DangerLevel.UNDECIDED)
                        .count());
        Kills kills = Kills.check(timeline);
        count("kills_by_enemies", kills.byEnemies());
        count("kills_by_friends", kills.byFriends());
        count("kills_missed", kills.missed());
    }

    public Map<String, Object> figures() {
        Map<String, Object> figures = new LinkedHashMap<>(counts);
        Collections.sort(boardNanos);
        if (!boardNanos.isEmpty()) {
            figures.put("board_median_ms", millis(boardNanos.get(boardNanos.size() / 2)));
            figures.put("board_p99_ms", millis(boardNanos.get((int) (boardNanos.size() * 99L / 100))));
            figures.put("board_max_ms", millis(boardNanos.get(boardNanos.size() - 1)));
        }
        figures.put("scan_max_ms", millis(slowestScanNanos));
        return figures;
    }

    private void add(Board board) {
        long start = cpuNanos();
        Strikes strikes = Strikes.of(board);
        boardNanos.add(cpuNanos() - start);
        count("boards", 1);
        count("pairs", 2L * board.unitCount(Team.A) * board.unitCount(Team.B));
        count("strikes", strikes.found().size());
        count("undecided", strikes.undecided().size());
    }

    private void count(String name, long more) {
        counts.merge(name, more, Long::sum);
    }

    private static double millis(long nanos) {
        return Math.round(nanos / 1e4) / 100.0;
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
