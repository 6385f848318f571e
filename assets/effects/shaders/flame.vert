uniform mat4 g_WorldViewProjectionMatrix;
uniform float m_Ground;

in vec3 inPosition;
in vec4 inColor;
in vec2 inTexCoord;

out vec4 vColour;
out vec2 vTexCoord;
out float vHeight;

void main() {
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
    vHeight = inPosition.y - m_Ground;
    vColour = inColor;
    vTexCoord = inTexCoord;
}
