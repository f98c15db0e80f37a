/** Makes the class-data archive with which Java starts Ticscope sooner. */
@NullMarked
package org.ticscope.app.cli.startup;

import org.jspecify.annotations.NullMarked;
