in vec2 inPosition;

out vec2 vTexCoord;

void main() {
    vTexCoord = inPosition;
    gl_Position = vec4(2.0 * inPosition - 1.0, 0.0, 1.0);
}
