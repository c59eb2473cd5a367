package fathom.lab.export;

import java.util.Collection;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;

/** Tells TeaVM, which asks only through a service, which of a bot's files {@code getResourceAsStream} can open. */
public final class BotResources extends DefaultResourcesPolicy {
    /** The property that lists them, one to a line. */
    static final String PROPERTY = "fathom.resources";

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return environment().property(PROPERTY).lines().toArray(String[]::new);
    }
}
