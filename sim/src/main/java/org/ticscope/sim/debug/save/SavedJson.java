package org.ticscope.sim.debug.save;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.watch.OnCondition;
import org.ticscope.sim.input.BadInputException;

/**
 * Reads and writes records as JSON, with changes and triggers under their stable kind names. Reading is strict: a part
 * that is unknown, or missing without being {@code @Nullable}, is refused with its place.
 */
public final class SavedJson {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface NamedByKind {}

    private static final ObjectMapper MAPPER = mapper();

    private SavedJson() {}

    public static byte[] write(Object value) {
        var indenter = new DefaultIndenter("  ", "\n");
        var layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        try {
            return (MAPPER.writer(layout).writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("cannot be saved: " + e.getOriginalMessage(), e);
        }
    }

    /**
     * Reads a document whose "format" and "version" say that it is one of ours, and not from a newer Ticscope.
     *
     * @param name what errors call the file
     */
    public static <T> T read(String name, byte[] bytes, String format, int version, Class<T> type) {
        try {
            int found = versionOf(bytes, format);
            if (found < 1) {
                throw new BadInputException("version: expected a whole number, such as " + version);
            }
            if (found > version) {
                throw new BadInputException("it is in version " + found
                        + " of the format and this Ticscope reads up to " + version + ", so it needs a newer Ticscope");
            }
            T value = MAPPER.readValue(bytes, type);
            requireWhole(value, "");
            return value;
        } catch (JsonMappingException e) {
            throw new BadInputException(name + ": " + placeOf(e) + ": " + causeOf(e) + ".", e);
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException json ? json.getLocation() : null;
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            if (String.valueOf(e.getMessage()).startsWith("Invalid UTF-8")) {
                throw new BadInputException(
                        name + ": " + place + "this is not UTF-8 text. If it is a " + format
                                + " file that an editor has saved, save it again as UTF-8.",
                        e);
            }
            throw new BadInputException(
                    name + ": " + place + "this is not valid JSON, so it is damaged or is not a " + format + " file.",
                    e);
        } catch (BadInputException e) {
            throw new BadInputException(name + ": " + e.getMessage() + ".", e);
        }
    }

    /** Checks the syntax and the format while keeping nothing, so that a large file of another kind costs no memory. */
    private static int versionOf(byte[] bytes, String format) throws IOException {
        boolean isOurs = false;
        int version = 0;
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String part = parser.currentName();
                boolean isWhole = parser.nextToken() == JsonToken.VALUE_NUMBER_INT;
                if (part.equals("format")) {
                    isOurs = format.equals(parser.getText());
                } else if (part.equals("version") && isWhole && parser.getNumberType() == JsonParser.NumberType.INT) {
                    version = parser.getIntValue();
                }
                parser.skipChildren();
            }
            if (isObject && parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after the end");
            }
        }
        if (!isOurs) {
            throw new BadInputException("this is not a " + format + " file");
        }
        return version;
    }

    private static ObjectMapper mapper() {
        var mapper = new ObjectMapper()
                .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .enable(
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .addMixIn(Change.class, NamedByKind.class)
                .addMixIn(Trigger.class, NamedByKind.class);
        Map<Class<?>, String> names = new HashMap<>();
        ChangeKinds.ALL.forEach((name, kind) -> names.put(kind.type(), name));
        Trigger.KINDS.forEach((name, type) -> names.put(type, name));
        names.put(OnCondition.class, OnCondition.KIND);
        names.forEach((type, name) -> mapper.registerSubtypes(new NamedType(type, name)));
        // Left alone, Jackson would write an unlisted kind under its class's name, and the file would never open.
        return mapper.registerModule(new SimpleModule().setSerializerModifier(new BeanSerializerModifier() {
            @Override
            public JsonSerializer<?> modifySerializer(
                    SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
                Class<?> type = bean.getBeanClass();
                if ((Change.class.isAssignableFrom(type) || Trigger.class.isAssignableFrom(type))
                        && !names.containsKey(type)) {
                    throw new IllegalArgumentException("no plug-in lists the kind " + type.getName());
                }
                return serializer;
            }
        }));
    }

    private static String placeOf(JsonMappingException e) {
        String place = e.getPath().stream()
                .map(part -> part.getFieldName() == null ? "[" + part.getIndex() + "]" : "." + part.getFieldName())
                .collect(Collectors.joining());
        return place.isEmpty() ? "at the top" : place.substring(1);
    }

    private static String causeOf(JsonMappingException e) {
        if (e.getCause() instanceof BadInputException refusal) {
            return String.valueOf(refusal.getMessage());
        }
        if (e instanceof InvalidTypeIdException unknown) {
            return "the kind \"" + unknown.getTypeId() + "\" is unknown";
        }
        if (e instanceof InvalidFormatException bad) {
            return "\"" + bad.getValue() + "\" is not a possible value";
        }
        return e instanceof UnrecognizedPropertyException
                ? "this name is unknown"
                : "a value is missing or is of the wrong sort";
    }

    private static void requireWhole(@Nullable Object value, String place) {
        if (value == null) {
            throw new BadInputException(place + ": a value is missing");
        }
        if (value instanceof Collection<?> items) {
            items.forEach(item -> requireWhole(item, place));
        } else if (value instanceof Map<?, ?> map) {
            requireWhole(map.values(), place);
        } else if (value instanceof Record) {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                Object inner = valueOf(part, value);
                if (inner != null || !part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    requireWhole(inner, place.isEmpty() ? part.getName() : place + "." + part.getName());
                }
            }
        }
    }

    private static @Nullable Object valueOf(RecordComponent part, Object owner) {
        try {
            var accessor = part.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
