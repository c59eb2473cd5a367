package fathom.engine.timeline;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;

/** A split that succeeded. Both bodies are head first. */
public record Split(int parent, int child, Team team, Direction childFacing, int[] parentBody, int[] childBody) {}
