package org.ticscope.sim.debug.workshop;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

/**
 * One column of the mobj-type table, for people.
 *
 * @param instanceField the key of the mobj's own copy in the field catalogue, or "" when it has none
 */
public record TypeField(MobjField field, String label, Reach reach, String instanceField, String help) {
    /** Which mobjs feel a change. */
    public enum Reach {
        /** Play reads the type each time, so every mobj does. */
        ALL_AT_ONCE("All at once"),
        /** A mobj takes its own copy when it spawns. */
        NEW_ONES("Only new ones"),
        /** It is read only while a level fills. */
        NEXT_LEVEL("On level load");

        private final String title;

        Reach(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public static final List<TypeField> ALL = List.of(
            live(MobjField.SPEED, "Speed", "Units a step for a walker, and units a tic for a missile."),
            live(MobjField.PAIN_CHANCE, "Pain chance", "A hit causes pain when a draw of 0 to 255 is below this."),
            live(MobjField.MASS, "Mass", "Knockback is divided by it."),
            live(MobjField.DAMAGE, "Impact damage", "A missile or a charge deals 1 to 8 times this."),
            copied(
                    MobjField.SPAWN_HEALTH,
                    "Spawn health",
                    "health",
                    "The type's value is read again for an extreme death and a resurrection."),
            copied(
                    MobjField.REACTION_TIME,
                    "Reaction time",
                    "reactiontime",
                    "Chase calls before its first ranged attack."),
            copied(
                    MobjField.RADIUS,
                    "Radius",
                    "radius",
                    "The type's value is read again for melee reach and the arch-vile's search."),
            copied(MobjField.HEIGHT, "Height", "height", "Death quarters the mobj's own copy."),
            copied(
                    MobjField.FLAGS,
                    "Flags",
                    "flags",
                    "A number, or names joined by +. A resurrection copies them again."),
            live(MobjField.SPAWN_STATE, "Spawn state", "Where it starts, and where it returns with no target."),
            live(MobjField.SEE_STATE, "See state", "Where it goes on waking."),
            live(MobjField.MELEE_STATE, "Melee state", "S_NULL for no melee attack."),
            live(MobjField.MISSILE_STATE, "Missile state", "S_NULL for no ranged attack."),
            live(MobjField.PAIN_STATE, "Pain state", "Where it goes when the pain draw succeeds."),
            live(MobjField.DEATH_STATE, "Death state", "Where it goes on dying, or a missile on hitting."),
            live(
                    MobjField.EXTREME_DEATH_STATE,
                    "Extreme death state",
                    "Used when health falls below minus the spawn health."),
            live(MobjField.RAISE_STATE, "Raise state", "S_NULL if no arch-vile can raise it."),
            live(MobjField.SEE_SOUND, "Waking sound", "A sound with variants costs a random draw."),
            live(MobjField.ATTACK_SOUND, "Attack sound", "Played as a melee attack or a charge begins."),
            live(MobjField.PAIN_SOUND, "Pain sound", "Played by A_Pain."),
            live(MobjField.DEATH_SOUND, "Death sound", "A sound with variants costs a random draw."),
            live(MobjField.ACTIVE_SOUND, "Roaming sound", "Having one costs a random draw at each step."),
            new TypeField(
                    MobjField.EDITOR_NUMBER,
                    "Editor number",
                    Reach.NEXT_LEVEL,
                    "",
                    "The number by which a map places it, or -1."));

    private static TypeField live(MobjField field, String label, String help) {
        return new TypeField(field, label, Reach.ALL_AT_ONCE, "", help);
    }

    private static TypeField copied(MobjField field, String label, String instanceField, String help) {
        return new TypeField(field, label, Reach.NEW_ONES, instanceField, help);
    }

    /** Finds a field by its label, its name in DeHackEd or its constant, ignoring case, spaces and hyphens. */
    public static Optional<TypeField> named(String name) {
        String wanted = TypedName.key(name);
        return ALL.stream()
                .filter(each -> Stream.of(each.label, each.field.name(), each.field.dehackedName())
                        .map(TypedName::key)
                        .anyMatch(wanted::equals))
                .findFirst();
    }

    public static TypeField of(MobjField column) {
        return ALL.stream().filter(each -> each.field == column).findFirst().orElseThrow();
    }

    public String display(World world, MobjInfo info) {
        return field.isSound()
                ? Sound.ALL.get(info.get(field)).doomName()
                : Unit.ofColumn(field, info).display(world, info.get(field));
    }

    /** The edit that typed text asks for, or a refusal with the reason. */
    public SetTypeField parse(World world, MobjType type, String typed) {
        String text = typed.strip();
        if (field == MobjField.FLAGS) {
            return new SetTypeField(type, field, FlagEntry.parseWord(text));
        }
        if (field.isSound() && !text.matches("\\d+")) {
            Sound sound = Sound.ALL.stream()
                    .filter(each -> each.doomName().equalsIgnoreCase(text)
                            || each.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(
                            () -> new BadInputException("there is no sound called \"" + text + "\"; - means none"));
            return new SetTypeField(type, field, sound.ordinal());
        }
        Unit unit = Unit.ofColumn(field, world.baseTables().info(type));
        // A number too large to be in units is the stored one, as a DeHackEd patch has it.
        boolean stored = unit.isFixedPoint() && text.matches("\\d{5,10}") && Long.parseLong(text) >= Fixed.of(1);
        return new SetTypeField(
                type,
                field,
                (stored ? Unit.COUNT : unit)
                        .parse(world, field.isState() ? TypedName.stateOf(world.tables, type, text) : text));
    }
}
