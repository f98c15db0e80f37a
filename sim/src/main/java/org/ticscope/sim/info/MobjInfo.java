package org.ticscope.sim.info;

import java.util.List;

/**
 * What all mobjs of one type share (mobjinfo_t). States are numbers, with 0 for none.
 *
 * @param speed whole units a step for a walker, and fixed point a tic for a missile
 */
public record MobjInfo(
        MobjType type,
        int editorNumber,
        int spawnState,
        int spawnHealth,
        int seeState,
        Sound seeSound,
        int reactionTime,
        Sound attackSound,
        int painState,
        int painChance,
        Sound painSound,
        int meleeState,
        int missileState,
        int deathState,
        int extremeDeathState,
        Sound deathSound,
        int speed,
        int radius,
        int height,
        int mass,
        int damage,
        Sound activeSound,
        int flags,
        int raiseState) {

    /** Makes a type from one number for each {@link MobjField}. */
    static MobjInfo of(MobjType type, int[] row) {
        List<Sound> sounds = Sound.ALL;
        return new MobjInfo(
                type,
                row[0],
                row[1],
                row[2],
                row[3],
                sounds.get(row[4]),
                row[5],
                sounds.get(row[6]),
                row[7],
                row[8],
                sounds.get(row[9]),
                row[10],
                row[11],
                row[12],
                row[13],
                sounds.get(row[14]),
                row[15],
                row[16],
                row[17],
                row[18],
                row[19],
                sounds.get(row[20]),
                row[21],
                row[22]);
    }

    public int get(MobjField field) {
        return row()[field.ordinal()];
    }

    public MobjInfo with(MobjField field, int value) {
        int[] row = row();
        row[field.ordinal()] = value;
        return of(type, row);
    }

    private int[] row() {
        return new int[] {
            editorNumber,
            spawnState,
            spawnHealth,
            seeState,
            seeSound.ordinal(),
            reactionTime,
            attackSound.ordinal(),
            painState,
            painChance,
            painSound.ordinal(),
            meleeState,
            missileState,
            deathState,
            extremeDeathState,
            deathSound.ordinal(),
            speed,
            radius,
            height,
            mass,
            damage,
            activeSound.ordinal(),
            flags,
            raiseState
        };
    }
}
