in vec4 vColour;
in vec2 vTexCoord;
in float vHeight;

out vec4 outColour;

// A soft teardrop, point upward, which fades before the cloth can cut a hard edge in it.
void main() {
    vec2 at = vTexCoord * 2.0 - 1.0;
    at.x *= 1.5 + 0.55 * at.y;
    float inside = max(1.0 - dot(at, at), 0.0);
    outColour = vColour * inside * inside * smoothstep(0.0, 0.02, vHeight);
}
