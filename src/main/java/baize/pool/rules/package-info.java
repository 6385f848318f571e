/**
 * The rules of 8-ball, 9-ball and straight pool, the match that they govern, and its file. Rules return data, and the
 * view puts it into words. Internal: may change in any release.
 */
@NullMarked
package baize.pool.rules;

import org.jspecify.annotations.NullMarked;
