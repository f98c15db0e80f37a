package org.ticscope.sim.extension.mind.calls;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Thing;
import org.ticscope.sim.extension.mind.WithFields;

/** A call in words. Its values are turned into text at once, since things belong to the world that is running. */
public final class ToldCall implements WithFields {
    private static final Pattern PART = Pattern.compile("\\{(\\d|it|=)}|[^{]+");

    private final String name;
    private final Says says;
    private final Piece about;
    private final List<Piece> arguments;
    private final Map<String, String> fields;
    private Piece answer = new Piece("…", false, 0);
    private boolean isYes = true;

    ToldCall(String name, Says says, int about, @Nullable Object[] arguments, Map<String, String> fields) {
        this.fields = fields;
        this.name = name;
        this.says = says;
        this.about = new Piece("it", false, about);
        this.arguments = Arrays.stream(arguments).map(ToldCall::pieceOf).toList();
    }

    void answered(@Nullable Object value) {
        answer = pieceOf(value);
        isYes = CallValues.isYes(value);
    }

    private static Piece pieceOf(@Nullable Object value) {
        return new Piece(
                CallValues.text(value), !(value instanceof Outcome), value instanceof Thing thing ? thing.id() : 0);
    }

    /** The method's name in Java. */
    public String name() {
        return name;
    }

    @Override
    public boolean isDeed() {
        return Objects.requireNonNull(Call.ALL.get(name)).method().getReturnType() == Outcome.class;
    }

    @Override
    public Map<String, String> fields() {
        return fields;
    }

    @Override
    public List<Piece> pieces() {
        return PART.matcher(isYes || says.no().isEmpty() ? says.value() : says.no())
                .results()
                .map(part -> part.group(1) == null ? new Piece(part.group(), false, 0) : filling(part.group(1)))
                .toList();
    }

    private Piece filling(String gap) {
        return switch (gap) {
            case "it" -> about;
            case "=" -> answer;
            default -> arguments.get(Integer.parseInt(gap));
        };
    }
}
