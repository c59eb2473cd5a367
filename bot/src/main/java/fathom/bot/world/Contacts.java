package fathom.bot.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The freshest news of up to 24 dragons of one team. */
public final class Contacts {
    private static final int CAPACITY = 24;
    private static final int MEMORY_ROUNDS = 20;

    private final List<Contact> contacts = new ArrayList<>();

    public List<Contact> all() {
        return contacts;
    }

    public @Nullable Contact find(int id) {
        for (Contact contact : contacts) {
            if (contact.id() == id) {
                return contact;
            }
        }
        return null;
    }

    /** Whether any head was placed within this Chebyshev distance of a tile, in this round or since. */
    public boolean anyNear(Grid grid, int tile, int range, int since) {
        for (Contact contact : contacts) {
            if (contact.round() >= since && grid.apart(contact.head(), tile) <= range) {
                return true;
            }
        }
        return false;
    }

    public void add(Contact news) {
        Contact known = find(news.id());
        if (known != null) {
            known.update(news);
            return;
        }
        if (contacts.size() < CAPACITY) {
            contacts.add(new Contact());
        }
        Contact stalest = contacts.get(0);
        for (Contact contact : contacts) {
            stalest = contact.round() < stalest.round() ? contact : stalest;
        }
        stalest.update(news);
    }

    public void expire(int round) {
        for (int i = contacts.size() - 1; i >= 0; i--) {
            if (contacts.get(i).age(round) > MEMORY_ROUNDS) {
                contacts.remove(i);
            }
        }
    }

    void remove(int id) {
        contacts.remove(find(id));
    }
}
