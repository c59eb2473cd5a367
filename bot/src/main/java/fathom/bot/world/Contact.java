package fathom.bot.world;

/** The latest news of one dragon's head, seen or heard. */
public final class Contact {
    private static final int LONG_AGO = -1000;

    private int id = -1;
    private int head;
    private int length;
    private boolean exact;
    private int round = LONG_AGO;
    private long sonar;

    public int id() {
        return id;
    }

    public int head() {
        return head;
    }

    public int length() {
        return length;
    }

    /** Whether the length is more than a lower bound. */
    public boolean isExact() {
        return exact;
    }

    /** When the dragon was observed, by whoever saw it. */
    public int round() {
        return round;
    }

    /** The value that brought the news, or 0 if this dragon saw it. */
    public long sonar() {
        return sonar;
    }

    /** Very large if there has been no news. */
    public int age(int now) {
        return now - round;
    }

    /** Whether it comes before another dragon in the order of kings: longer, or as long with a lower id. */
    public boolean outranks(int otherLength, int otherId) {
        return length > otherLength || (length == otherLength && id < otherId);
    }

    public Contact set(int dragon, int tile, int segments, boolean isExact, int observed, long value) {
        id = dragon;
        head = tile;
        length = segments;
        exact = isExact;
        round = observed;
        sonar = value;
        return this;
    }

    void copy(Contact news) {
        set(news.id, news.head, news.length, news.exact, news.round, news.sonar);
    }

    /** Newer news wins, and within a round the dragon's own eyes. A glimpse does not shorten a known length. */
    void update(Contact news) {
        if (news.round > round || (news.round == round && news.sonar == 0)) {
            int remembered = news.exact || news.id != id || news.round > round + 10 ? 0 : length;
            copy(news);
            length = Math.max(length, remembered);
        } else if (news.round == round && news.exact && news.id == id) {
            length = Math.max(length, news.length);
        }
    }

    void forget() {
        id = -1;
        round = LONG_AGO;
    }
}
