package fathom.bot.prior;

import java.io.IOException;
import java.io.InputStream;

/** The networks that lie beside this class. Each is read once, when a dragon first needs it. */
public final class Networks {
    private static final class Opening {
        static final Network NETWORK = load(Policy.OPENING);
    }

    private static final class Move {
        static final Network NETWORK = load(Policy.MOVE);
    }

    private Networks() {}

    public static Network of(Policy policy) {
        return policy == Policy.OPENING ? Opening.NETWORK : Move.NETWORK;
    }

    /** Its path in the bot's jar. */
    public static String resource(Policy policy) {
        return "fathom/bot/prior/" + policy.fileName();
    }

    private static Network load(Policy policy) {
        try (InputStream in = Networks.class.getResourceAsStream("/" + resource(policy))) {
            if (in == null) {
                throw new IOException("it is missing");
            }
            return Network.read(in, policy);
        } catch (IOException e) {
            throw new IllegalStateException(resource(policy) + ": " + e.getMessage(), e);
        }
    }
}
