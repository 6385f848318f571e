uniform vec4 m_Colour;

in vec3 vRay;
flat in vec3 vCentre;

out vec4 outColour;

const float MIDDLE_OPACITY = 0.25;
const float EDGE_OPACITY = 0.95;
const float GLINT_OPACITY = 0.35;

void main() {
    vec3 ray = normalize(vRay);
    vec3 nearest = ray * dot(ray, vCentre) - vCentre;
    float offCentre = length(nearest);
    float pixel = length(vec2(dFdx(offCentre), dFdy(offCentre)));
    float covered = clamp((1.0 - offCentre) / max(pixel, 1e-5) + 0.5, 0.0, 1.0);

    float facing = sqrt(max(0.0, 1.0 - offCentre * offCentre));
    vec3 normal = nearest - ray * facing;
    float glint = smoothstep(0.9, 1.0, reflect(ray, normal).y);
    float opacity = mix(MIDDLE_OPACITY, EDGE_OPACITY, pow(1.0 - facing, 2.0)) + GLINT_OPACITY * glint;
    // Darker underneath, as a ball under the lamp is.
    vec3 colour = m_Colour.rgb * (0.88 + 0.12 * normal.y);
    outColour = vec4(colour, m_Colour.a * opacity * covered);
}
