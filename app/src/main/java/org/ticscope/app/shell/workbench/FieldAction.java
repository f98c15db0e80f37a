package org.ticscope.app.shell.workbench;

import java.util.function.BiConsumer;
import org.kordamp.ikonli.Ikon;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.view.Subject;

/**
 * Something to do with one field of the inspector, offered in the field's menu.
 *
 * @param onClick whether a click on the field's name does it too
 */
public record FieldAction(String title, Ikon icon, boolean onClick, BiConsumer<Subject, Field> action) {}
