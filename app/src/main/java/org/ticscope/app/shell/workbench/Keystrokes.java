package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;

/**
 * Reads keys on any layout. A key's code names only what it types unshifted, so a shortcut that is a digit or a sign
 * goes by the character typed, with whatever Shift or AltGr that takes.
 */
public final class Keystrokes {
    /** What the keys 0 to 9 of a French keyboard type without Shift. */
    private static final String FRENCH_DIGITS = "à&é\"'(-è_ç";

    private static final Map<KeyCode, String> SIGNS = Map.of(
            KeyCode.OPEN_BRACKET, "[",
            KeyCode.CLOSE_BRACKET, "]",
            KeyCode.PERIOD, ".",
            KeyCode.COMMA, ",",
            KeyCode.SEMICOLON, ";",
            KeyCode.QUOTE, "'",
            KeyCode.EQUALS, "=",
            KeyCode.MINUS, "-",
            KeyCode.SLASH, "/",
            KeyCode.BACK_SLASH, "\\");

    private Keystrokes() {}

    /** The digit or sign that is the whole of this shortcut, or "" if it is a letter, a named key or has a modifier. */
    public static String characterOf(KeyCombination keys) {
        if (keys instanceof KeyCodeCombination plain && plain.equals(new KeyCodeCombination(plain.getCode()))) {
            return plain.getCode().isDigitKey() ? plain.getCode().getChar() : SIGNS.getOrDefault(plain.getCode(), "");
        }
        return "";
    }

    /** The characters that a KEY_TYPED event can stand for, the likeliest first. */
    public static List<String> meaningsOf(KeyEvent typed) {
        // Windows reports AltGr as Ctrl and Alt together.
        if (typed.isMetaDown() || (typed.isControlDown() && !typed.isAltDown())) {
            return List.of();
        }
        String character = typed.getCharacter();
        List<String> meanings = new ArrayList<>(List.of(character));
        if (character.equals("+")) {
            meanings.add("=");
        }
        int digit = frenchDigit(character, typed);
        if (digit >= 0) {
            meanings.add(Integer.toString(digit));
        }
        return meanings;
    }

    /** Whether a KEY_PRESSED event is this shortcut. Ctrl with a digit counts however the layout makes that digit. */
    public static boolean presses(KeyCombination keys, KeyEvent pressed) {
        if (keys.match(pressed)) {
            return true;
        }
        return keys instanceof KeyCodeCombination withDigit
                && withDigit.getCode().isDigitKey()
                && keys.getShortcut() == ModifierValue.DOWN
                && pressed.isShortcutDown()
                && !pressed.isAltDown()
                && withDigit.getCode().getChar().equals(Integer.toString(digitOf(pressed)));
    }

    /** The digit on the key of a KEY_PRESSED event, or -1. */
    public static int digitOf(KeyEvent pressed) {
        if (pressed.getText().matches("[0-9]")) {
            return Integer.parseInt(pressed.getText());
        }
        String name = pressed.getCode().getName();
        return pressed.getCode().isDigitKey()
                ? name.charAt(name.length() - 1) - '0'
                : frenchDigit(pressed.getText(), pressed);
    }

    /** Whether a KEY_PRESSED event types a sign that can be a shortcut, though a French keyboard has a digit there too. */
    public static boolean isSign(KeyEvent pressed) {
        return SIGNS.containsValue(pressed.getText());
    }

    private static int frenchDigit(String text, KeyEvent event) {
        return text.length() == 1 && !event.isShiftDown() ? FRENCH_DIGITS.indexOf(text) : -1;
    }
}
