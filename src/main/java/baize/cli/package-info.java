/** The command line, one class a command. Internal: the commands are stable, these classes are not. */
@NullMarked
package baize.cli;

import org.jspecify.annotations.NullMarked;
