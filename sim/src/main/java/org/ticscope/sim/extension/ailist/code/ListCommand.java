package org.ticscope.sim.extension.ailist.code;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands of an AI list, with the game's ids and operand layouts. */
public enum ListCommand {
    GOTO_NEXT(0x00, "label", "Jumps to the next such label."),
    GOTO_FIRST(0x01, "label", "Jumps to the first such label in the list."),
    LABEL(0x02, "label", "Marks a place to jump to."),
    YIELD(0x03, "", "Saves the place and ends this tic's run."),
    ENDLIST(0x04, "", "Ends this tic's run without saving the place."),
    SET_AILIST(0x05, "chr list", "Puts a character at the start of a list."),
    SET_RETURNLIST(0x06, "chr list", "Stores the list that return goes to."),
    SET_SHOTLIST(0x07, "list", "Stores the list to enter after being hit."),
    RETURN(0x08, "", "Goes to the start of the return list."),

    RESTART_TIMER(0xB6, "", "Zeroes the timer and starts it."),
    RESET_TIMER(0xB7, "", "Zeroes the timer."),
    PAUSE_TIMER(0xB8, "", "Stops the timer."),
    RESUME_TIMER(0xB9, "", "Lets the timer run on."),
    IF_TIMER_LT(0xBC, "time label", "Jumps if the timer is below the time."),
    IF_TIMER_GT(0xBD, "time label", "Jumps if the timer is above the time."),
    CALL_RNG(0x36, "", "Draws and stores a random byte."),
    IF_RAND_LT(0x37, "value label", "Jumps if the stored random byte is below the value."),
    IF_RAND_GT(0x38, "value label", "Jumps if the stored random byte is above the value."),

    IF_LOS_TO_TARGET(0x3F, "label", "Jumps if nothing stands between it and its target."),
    IF_CAN_SEE_TARGET(0x35, "label", "Jumps if it notices its target: view cone, range, chance, then a clear line."),
    IF_HEARS_TARGET(0x3C, "label", "Jumps if its target's noise arrived since the last run."),
    IF_SAW_TARGET_RECENTLY(0x43, "label", "Jumps if it saw its target in the last 10 seconds."),
    IF_HEARD_TARGET_RECENTLY(0x44, "label", "Jumps if it heard its target in the last 10 seconds."),
    IF_TARGET_IN_FOV(0x50, "angle label", "Jumps if its target is within the angle of straight ahead."),
    IF_TARGET_OUT_OF_FOV(0x51, "angle label", "Jumps if its target is beyond the angle from straight ahead."),
    SET_VIEW_DISTANCE(0x93, "range", "Sets how far it can see."),
    IF_DISTANCE_TO_TARGET_LT(0x52, "dist label", "Jumps if its target is nearer than the distance."),
    IF_DISTANCE_TO_TARGET_GT(0x53, "dist label", "Jumps if its target is further than the distance."),
    IF_CHR_DISTANCE_TO_PAD_LT(0x54, "chr dist pad label", "Jumps if a character is nearer to a pad than the distance."),
    IF_CHR_DISTANCE_TO_PAD_GT(
            0x55, "chr dist pad label", "Jumps if a character is further from a pad than the distance."),
    IF_CHR_HEALTH_LT(0x81, "chr health label", "Jumps if a character's health is below the value."),
    IF_CHR_HEALTH_GT(0x82, "chr health label", "Jumps if a character's health is above the value."),
    IF_JUST_INJURED(0x83, "chr label", "Jumps if a character has been hit, and forgets the hit."),
    IF_CHR_DEAD(0x33, "chr label", "Jumps if a character is dead or absent. Never true of a player."),
    IF_CHR_DEATH_ANIMATION_FINISHED(0x34, "chr label", "Jumps if a character lies dead or is absent."),

    SET_SELF_FLAG_BANKX(0x9B, "mask bank", "Sets its own flags."),
    UNSET_SELF_FLAG_BANKX(0x9C, "mask bank", "Clears its own flags."),
    IF_SELF_FLAG_BANKX_EQ(0x9D, "mask want bank label", "Jumps if any (want 1) or none (want 0) of its flags are set."),
    SET_CHR_FLAG_BANKX(0x9E, "chr mask bank", "Sets a character's flags."),
    UNSET_CHR_FLAG_BANKX(0x9F, "chr mask bank", "Clears a character's flags."),
    SET_STAGE_FLAG(0xA1, "mask", "Sets the level's flags."),
    UNSET_STAGE_FLAG(0xA2, "mask", "Clears the level's flags."),
    IF_STAGE_FLAG_EQ(0xA3, "mask want label", "Jumps if any (want 1) or none (want 0) of the level's flags are set."),
    SET_TARGET_CHR(
            0x106,
            "chr option spare",
            "Chooses its target: that character, or with a 1 after it, that character's target."),

    TRY_JOG_TO_TARGET(0x2B, "label", "Sets off jogging to where its target is now, and jumps if it could."),
    TRY_WALK_TO_TARGET(0x2C, "label", "Sets off walking to where its target is now, and jumps if it could."),
    TRY_RUN_TO_TARGET(0x2D, "label", "Sets off running to where its target is now, and jumps if it could."),
    TRY_JOG_TO_CHR(0x2F, "chr label", "Sets off jogging to a character, and jumps if it could."),
    TRY_WALK_TO_CHR(0x30, "chr label", "Sets off walking to a character, and jumps if it could."),
    TRY_RUN_TO_CHR(0x31, "chr label", "Sets off running to a character, and jumps if it could."),
    TRY_RUN_FROM_TARGET(0x2A, "label", "Sets off straight away from its target, and jumps if it could."),
    JOG_TO_PAD(0x1D, "pad", "Sets off jogging to a pad."),
    WALK_TO_PAD(0x1F, "pad", "Sets off walking to a pad."),
    RUN_TO_PAD(0x20, "pad", "Sets off running to a pad."),
    ASSIGN_PATH(0x21, "path", "Chooses a patrol path."),
    START_PATROL(0x22, "", "Sets off along its patrol path."),
    IF_PATROLLING(0x23, "label", "Jumps if it is on patrol."),
    STOP_CHR(0x09, "", "Drops what it is doing and stands."),
    IF_CHR_STOPPED(0x32, "label", "Jumps if it is standing still, or on patrol."),
    TRY_ATTACK_STAND(0x15, "mode entity label", "Starts its missile attack, and jumps if it could."),
    TRY_FACE_ENTITY(0x18, "mode entity label", "Starts turning to face something, and jumps if it could."),
    TRY_PUNCH_OR_KICK(
            0x182,
            "option label",
            "Starts its melee attack, and jumps if it could. With a 1 first, it strikes without turning round."),
    TRY_SIDESTEP(0x0F, "label", "Starts a sideways step, and jumps if it could."),

    SET_ALERTNESS(0x8A, "value", "Sets its alertness."),
    INCREASE_SELF_ALERTNESS(0x8B, "value", "Raises its alertness."),
    SUBTRACT_ALERTNESS(0x8D, "value", "Lowers its alertness."),
    INCREASE_CHR_ALERTNESS(0x8C, "value chr", "Raises a character's alertness."),
    IF_ALERTNESS(0x8E, "value op label", "Jumps if its alertness is below (op 0) or above (op 1) the value."),
    INCREASE_SQUADRON_ALERTNESS(0x131, "value", "Raises the alertness of living squad mates within 1000 units."),
    OPEN_DOOR(0x6C, "tag", "Opens the doors with a tag."),
    CLOSE_DOOR(0x6D, "tag", "Closes the doors with a tag."),
    IF_DOOR_STATE(0x6E, "tag door label", "Jumps if the door is closed (1), open (2), closing (4) or opening (8)."),
    SHOW_HUDMSG(0xCB, "chr text", "Shows a message to a player."),
    DPRINT(0xB5, "string", "Writes a line to the log.");

    /** The highest id in the game's table. Above it, the game skips one byte. */
    static final int LAST_ID = 0x1E0;

    private static final Map<Integer, ListCommand> BY_ID =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(ListCommand::id, c -> c));
    private static final Map<String, ListCommand> BY_WORD =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(ListCommand::word, c -> c));

    private final int id;
    private final List<Slot> slots;
    private final String meaning;

    ListCommand(int id, String layout, String meaning) {
        this.id = id;
        this.meaning = meaning;
        this.slots = Stream.of(layout.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Slot.valueOf(word.toUpperCase(Locale.ROOT)))
                .toList();
    }

    public static @Nullable ListCommand withId(int id) {
        return BY_ID.get(id);
    }

    public static @Nullable ListCommand named(String word) {
        return BY_WORD.get(word.toLowerCase(Locale.ROOT));
    }

    public int id() {
        return id;
    }

    /** Its name in source text. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<Slot> slots() {
        return slots;
    }

    /** What it does, in one sentence. */
    public String meaning() {
        return meaning;
    }

    /** Its name and the operands that must be written, such as "if_timer_gt time label". */
    public String usage() {
        return word()
                + slots.stream()
                        .filter(slot -> !slot.isOptional())
                        .map(slot -> " " + slot.word())
                        .collect(Collectors.joining());
    }

    /** Whether it may jump. The label is always the last operand. */
    public boolean jumps() {
        return this != LABEL && slots.contains(Slot.LABEL);
    }
}
