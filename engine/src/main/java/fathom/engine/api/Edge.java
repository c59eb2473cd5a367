package fathom.engine.api;

/** An edge is one number: {@link #OPEN}, {@link #KELP}, or a portal's id. */
public final class Edge {
    public static final int OPEN = -1;
    public static final int KELP = -2;

    private Edge() {}

    public static boolean isPortal(int edge) {
        return edge >= 0;
    }
}
