package fathom.viewer.analysis.postmortem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.map.GameMap;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Brawls;
import fathom.viewer.Games;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class EscapeTest {
    private static final int GAMES = Integer.getInteger("fathom.escape.games", 120);
    private static final PostMortem.Depth DEPTH = new PostMortem.Depth(6, 1);

    @Test
    void everyEscapeLivesOnTheEngineAndBruteForceFindsNoLaterOne() {
        int played = 0;
        int refuted = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Timeline game = Brawls.of(seed);
            for (Life life : game.lives().stream().filter(Life::dies).toList()) {
                String which = "seed " + seed + ", dragon " + life.id();
                PostMortem found = PostMortem.of(game, life.id(), DEPTH);
                Escape escape = found.lastEscape();
                int turn = game.lastTurn(life.id(), game.end());
                try {
                    if (escape != null) {
                        assertTrue(new WhatIf(game, life.id()).saves(escape.turn(), escape.line()), which);
                        played++;
                    }
                    for (int i = escape == null ? 0 : 1; i < found.searched(); i++) {
                        boolean settled = !found.undecided().contains(game.roundOf(game.turnStart(turn)));
                        assertFalse(settled && new WhatIf(game, life.id()).hasEscape(turn), which);
                        turn = game.lastTurn(life.id(), game.turnStart(turn));
                        refuted++;
                    }
                } catch (WhatIf.TooBig e) {
                    // The counts below make sure that enough were small.
                }
            }
        }
        assertTrue(played > 3 * GAMES && refuted > 2 * GAMES, played + " played, " + refuted + " refuted");
    }

    @Test
    void aDeadEndIsEscapedAtItsMouthAndASplitInsideItOnlyDelays() {
        GameMap map = Boards.parse("""
                . . . . . . . . . . . .
                          - - -
                a a a A . . . .|. . . .
                          - - -
                . . . . . . . . . . . .
                . . . . . . . . . . . .
                . . . . . . . . . . . .
                b B . . . . . . . . . .
                """).size(30, 30).map();
        Timeline game = Games.scripted(map, Collections.nCopies(10, "MOVE E").toArray(String[]::new));
        PostMortem found = PostMortem.of(game, 0);
        assertEquals(4, found.cause().round());
        assertEquals(1, found.lastEscape().round());
        assertEquals(Action.move(Direction.N), found.lastEscape().action());
        assertEquals(9, found.lastEscape().lastRound());
        assertEquals(List.of(new Action.Split(2)), found.delay().line());
        assertEquals(
                "Searched its last 4 turns, back to round 1: every step, sprint and split fails on the later ones.",
                PostMortemText.reach(game, found).orElseThrow());
    }

    @Test
    void aLandingThatTheRecordWouldMissIsNoEscapeIfItCanBeStruck() {
        GameMap map = Boards.parse("""
                . . . . . . .
                a A . . B b b
                """).size(30, 30).map();
        Timeline game = Games.scripted(map, "MOVE E", "MOVE WW");
        Escape escape = PostMortem.of(game, 0).lastEscape();
        assertEquals(Action.move(Direction.N), escape.action());
        GameMap longer = Boards.parse("""
                . . . . . . . . .
                a A . . B b b b b
                """).size(30, 30).map();
        PostMortem hopeless = PostMortem.of(Games.scripted(longer, "MOVE E", "MOVE WW"), 0);
        assertNull(hopeless.lastEscape());
        assertEquals(1, hopeless.searched());
    }

    @Test
    void aNewbornThatIsStruckBeforeItMovesHadNoEscape() {
        GameMap map = Boards.parse("A a a a . B b b").size(30, 30).map();
        Timeline game = Games.scripted(map, "SPLIT 2", "MOVE WW");
        PostMortem found = PostMortem.of(game, 2);
        assertEquals(1, found.cause().killer());
        assertEquals("It died before its first turn, so it had no escape.", PostMortemText.escape(game, found));
    }

    @Test
    void aDownloadIsSearchedWithThePearlsThatItShowsAndOldRulesAreNot() {
        Timeline game = Brawls.of(1);
        int dead = game.lives().stream()
                .filter(Life::dies)
                .findFirst()
                .orElseThrow()
                .id();
        PostMortem download = PostMortem.of(Timeline.of(Rewrites.download(game)), dead);
        assertEquals(Cause.of(game, dead), download.cause());
        assertTrue(download.searched() > 0 && download.caveats().get(0).contains("no beds"));
        Header unseeded = new Header(game.map(), "a", "b", OptionalLong.empty(), 0);
        PostMortem old = PostMortem.of(Timeline.of(new Replay(unseeded, game.events(), game.result())), dead);
        assertEquals(download.cause().kind(), old.cause().kind());
        assertEquals(0, old.searched());
        assertTrue(old.caveats().get(0).contains("rules before 1.2.3"));
    }

    @Test
    void anInterruptCancelsTheSearch() {
        Timeline game = Games.scripted(Boards.parse("a A . . . . B b").map(), "");
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, () -> PostMortem.of(game, 0));
        assertTrue(Thread.interrupted());
    }
}
