package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.explain.Phrasebook.Phrase;
import org.ticscope.sim.debug.explain.Sentence.Part;
import org.ticscope.sim.debug.history.TicRecording;

/** Fills a phrase's gaps from a recording. */
final class Narrator {
    private final TicRecording events;
    private final OperandWords values;

    Narrator(TicRecording events, OperandWords values) {
        this.events = events;
        this.values = values;
    }

    static Phrase phrase(TicRecording events, int step) {
        return Phrasebook.STANDARD.phraseFor(events, step);
    }

    Sentence tell(Template template, int step) {
        List<Part> parts = new ArrayList<>();
        fill(template, step, parts);
        return new Sentence(parts);
    }

    /** The event inside a routine that its sentence quotes, or else the one that chose the sentence, or NONE. */
    static int reasonFor(TicRecording events, int step) {
        Phrase phrase = phrase(events, step);
        for (Template.Gap gap : phrase.sentence().gaps()) {
            if (gap.isWhy()) {
                return lastDecisive(events, step);
            }
            if (gap.reference().isEvent()) {
                return gap.reference().stepFrom(events, step);
            }
        }
        return phrase.guards().stream()
                .filter(guard -> guard.wanted() && !guard.reference().isCount())
                .mapToInt(guard -> guard.reference().stepFrom(events, step))
                .filter(inner -> inner > step)
                .findFirst()
                .orElse(TicRecording.NONE);
    }

    private static int lastDecisive(TicRecording events, int step) {
        int[] children = events.children(step);
        for (int i = children.length - 1; i >= 0; i--) {
            if (phrase(events, children[i]).decisive()) {
                return children[i];
            }
        }
        return children.length == 0 ? TicRecording.NONE : children[children.length - 1];
    }

    private void fill(Template template, int step, List<Part> parts) {
        for (int i = 0; i < template.words().size(); i++) {
            if (!template.words().get(i).isEmpty()) {
                parts.add(Part.words(template.words().get(i)));
            }
            if (i < template.gaps().size()) {
                fill(template.gaps().get(i), step, parts);
            }
        }
    }

    private void fill(Template.Gap gap, int step, List<Part> parts) {
        Reference reference = gap.reference();
        int other = gap.isWhy() ? lastDecisive(events, step) : reference.stepFrom(events, step);
        if (gap.isDetail()) {
            Stream.ofNullable(events.event(step).detail())
                    .flatMap(detail -> detail.pieces().stream())
                    .map(piece -> piece.mobj() != 0
                            ? values.thinker(piece.mobj())
                            : new Part(piece.text(), piece.isValue(), null, null))
                    .forEach(parts::add);
        } else if (gap.isWho()) {
            parts.add(values.thinker(events.thinker(step)));
        } else if (reference.isCount()) {
            parts.add(values.number(reference.countIn(events, step), gap.style()));
        } else if (other == TicRecording.NONE) {
            // Only a tic that was cut short lacks an event that its routine always reports.
            parts.add(Part.words("…"));
        } else if (gap.isWhy() || reference.isEvent()) {
            fill(phrase(events, other).clause(), other, parts);
        } else {
            int index = reference.indexIn(events.topic(other));
            parts.add(index < 0 ? Part.words("…") : values.of(events.event(other), index, gap));
        }
    }
}
