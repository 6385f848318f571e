/** Wavefront OBJ and MTL, in and out. Public API: start at {@link baize.obj.ObjLoader}. */
@NullMarked
package baize.obj;

import org.jspecify.annotations.NullMarked;
