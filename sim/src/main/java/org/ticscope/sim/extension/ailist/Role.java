package org.ticscope.sim.extension.ailist;

/**
 * What a level's designer says about one character. Any number may be {@link #NONE}.
 *
 * @param number its number in chr operands
 */
public record Role(int list, int number, int squad, int path, int presetChr, int presetPad) {
    public static final int NONE = -1;
    public static final Role UNSET = new Role(NONE, NONE, 0, NONE, NONE, NONE);

    public Role withList(int changed) {
        return new Role(changed, number, squad, path, presetChr, presetPad);
    }

    public Role withNumber(int changed) {
        return new Role(list, changed, squad, path, presetChr, presetPad);
    }

    public Role withSquad(int changed) {
        return new Role(list, number, changed, path, presetChr, presetPad);
    }

    public Role withPath(int changed) {
        return new Role(list, number, squad, changed, presetChr, presetPad);
    }

    public Role withPresetChr(int changed) {
        return new Role(list, number, squad, path, changed, presetPad);
    }

    public Role withPresetPad(int changed) {
        return new Role(list, number, squad, path, presetChr, changed);
    }
}
