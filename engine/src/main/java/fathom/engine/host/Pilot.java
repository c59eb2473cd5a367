package fathom.engine.host;

import fathom.engine.api.Observation;

/** The running bot of one dragon. */
public interface Pilot {
    /** Plays one turn. A bot's failure is an answer, never an exception. */
    Answer ask(Observation view);

    /** The dragon is dead, or the game is over. */
    default void stop() {}
}
