/** The one place where image files become pixels, through ImageIO and the TwelveMonkeys readers. Internal. */
@NullMarked
package baize.image;

import org.jspecify.annotations.NullMarked;
