/**
 * The player's own hall: its edit history, its imports, its file and its recovery after a kill. Internal: may change
 * in any release, except that every hall file stays readable.
 */
@NullMarked
package baize.hall.saved;

import org.jspecify.annotations.NullMarked;
