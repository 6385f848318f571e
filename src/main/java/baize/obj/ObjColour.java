package baize.obj;

/** A colour as MTL gives it: usually from 0 to 1 a channel, though any finite value is kept. */
public record ObjColour(float red, float green, float blue) {
    public ObjColour {
        if (!Float.isFinite(red) || !Float.isFinite(green) || !Float.isFinite(blue)) {
            throw new IllegalArgumentException("a colour must be finite: " + red + " " + green + " " + blue);
        }
    }
}
