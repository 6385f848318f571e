uniform mat4 g_ViewProjectionMatrix;
uniform mat4 m_Projection;

in vec3 inPosition;
// Where the vertex is in an outline of radius 1, the half-width of the soft edge, and the darkness (negative: glow).
in vec4 inTexCoord;

out vec4 vOutline;
out vec3 vGround;

void main() {
    // The division by w is left to the GPU, which first clips away whatever is level with the light or above it.
    vec4 ground = m_Projection * vec4(inPosition, 1.0);
    gl_Position = g_ViewProjectionMatrix * ground;
    vGround = ground.xzw;
    vOutline = inTexCoord;
}
