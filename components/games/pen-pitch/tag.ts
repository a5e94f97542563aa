import { css } from 'lit';

/** `.tag`: a paper price tag, sized by font-size. */
export const tagStyle = css`
  .tag {
    display: inline-block;
    padding: 0.15em 0.45em 0.2em 1.05em;
    background:
      radial-gradient(circle at 0.58em 50%, var(--ink) 0.11em, transparent 0.13em), var(--paper);
    color: #b3203f;
    font-weight: 700;
    white-space: nowrap;
    clip-path: polygon(0 50%, 0.65em 0, 100% 0, 100% 100%, 0.65em 100%);
  }
`;
