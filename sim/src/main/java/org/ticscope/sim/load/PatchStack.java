package org.ticscope.sim.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchReader;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.FileLimits;

/** Applies patches one after another, and says which are in force. */
final class PatchStack {
    private final List<Notice> notices;
    private final List<String> inForce = new ArrayList<>();
    private final Map<String, Integer> parTimes = new HashMap<>();
    private Tables tables;

    PatchStack(Tables base, List<Notice> notices) {
        this.tables = base;
        this.notices = notices;
    }

    void apply(ByteSource patch) {
        PatchReader.Patched patched =
                PatchReader.applyFile(tables, patch.name(), patch.all(FileLimits.PATCH_BYTES), notices::add);
        tables = patched.tables();
        parTimes.putAll(patched.parTimes());
        inForce.add(patch.name());
    }

    /** For a patch that the user did not ask for: one made for a later port should not keep its maps from opening. */
    void applyIfPossible(ByteSource patch) {
        try {
            apply(patch);
        } catch (BadInputException refusal) {
            notices.add(Notice.notExact(refusal.getMessage() + " The whole patch is left out."));
        }
    }

    PatchReader.Patched finish() {
        if (!inForce.isEmpty()) {
            notices.add(Notice.info("Patches in force: " + String.join(", then ", inForce) + "."));
        }
        return new PatchReader.Patched(tables, parTimes);
    }
}
