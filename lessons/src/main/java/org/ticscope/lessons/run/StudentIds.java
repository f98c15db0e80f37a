package org.ticscope.lessons.run;

import java.text.Normalizer;
import java.util.Locale;

/** Says when two spellings of an id are one student. */
public final class StudentIds {
    private StudentIds() {}

    /** The same for an id in any case, and whether its accents are letters or separate marks, as a Mac may write them. */
    public static String keyOf(String id) {
        return firstReleaseKeyOf(Normalizer.normalize(id, Normalizer.Form.NFC));
    }

    /** Ticscope 1.0.0 took accents as they came, so the work done in it may be on this key's variant. */
    public static String firstReleaseKeyOf(String id) {
        return id.strip().toLowerCase(Locale.ROOT);
    }
}
