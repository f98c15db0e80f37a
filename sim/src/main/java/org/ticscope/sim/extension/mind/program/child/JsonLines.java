package org.ticscope.sim.extension.mind.program.child;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes one JSON array a line, as lists, maps, strings, Integers, Doubles, Booleans and nulls. */
public final class JsonLines {
    /** The version of the protocol, which a child states when it starts. */
    public static final int PROTOCOL = 1;

    /** In bytes: a call with a list of 100,000 points. */
    public static final int LONGEST_LINE = 8 << 20;

    public static final int DEEPEST = 32;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    /** A line that breaks the protocol. */
    public static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Malformed(String cause) {
            super(cause);
        }
    }

    private final InputStream in;
    private final int longest;
    private final byte[] buffer = new byte[8192];
    private int start;
    private int end;

    public JsonLines(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** The next line, or null once there is no whole one left. */
    public @Nullable List<@Nullable Object> next() throws IOException {
        var line = new ByteArrayOutputStream();
        while (true) {
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            line.write(buffer, start, stop - start);
            if (line.size() > longest) {
                throw new Malformed("a line is longer than " + (longest >> 20) + " MB");
            }
            if (stop < end) {
                start = stop + 1;
                return parse(line.toString(StandardCharsets.UTF_8));
            }
            start = 0;
            end = Math.max(0, in.read(buffer));
            if (end == 0) {
                return null;
            }
        }
    }

    public static List<@Nullable Object> parse(String array) {
        try (JsonParser parser = JSON.createParser(array)) {
            if (parser.nextToken() != JsonToken.START_ARRAY) {
                throw new Malformed("a line is not a JSON array");
            }
            List<@Nullable Object> items = items(parser);
            if (parser.nextToken() != null) {
                throw new Malformed("a line goes on after its array");
            }
            return items;
        } catch (JsonProcessingException broken) {
            throw new Malformed("a line is not JSON, or is nested more than " + DEEPEST + " deep");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static List<@Nullable Object> items(JsonParser parser) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser));
        }
        return items;
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> parts = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                parts.put(name, value(parser));
            }
            return parts;
        }
        if (token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() == JsonParser.NumberType.INT) {
            return parser.getIntValue();
        }
        return switch (token) {
            case START_ARRAY -> items(parser);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            default -> null;
        };
    }

    /** These values as an array, with the end of its line. */
    public static String line(@Nullable Object... items) {
        return text(Arrays.asList(items)) + "\n";
    }

    /** It is all ASCII. */
    public static String text(@Nullable Object value) {
        var text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(out, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof Map<?, ?> parts) {
            out.writeStartObject();
            for (Map.Entry<?, ?> part : parts.entrySet()) {
                out.writeFieldName(String.valueOf(part.getKey()));
                write(out, part.getValue());
            }
            out.writeEndObject();
        } else {
            out.writeObject(value);
        }
    }

    /** One item of a line, which must be there and be of this sort. */
    public static <T> T item(List<?> line, int index, Class<T> sort) {
        if (index >= line.size() || !sort.isInstance(line.get(index))) {
            throw new Malformed("item " + (index + 1) + " of a line is missing or is of the wrong sort");
        }
        return sort.cast(line.get(index));
    }
}
