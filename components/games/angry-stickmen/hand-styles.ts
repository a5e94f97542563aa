import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
  }
  .title {
    font-size: 1.35em;
    overflow-wrap: anywhere;
  }
  header .danger {
    color: var(--bad);
    font-weight: 600;
  }
  .village {
    overflow: hidden;
    border-radius: 14px;
    background: #213d63;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .actions .button {
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 10px 2px 12px;
    font-size: 1.3em;
  }
  .actions small {
    font-size: 13px;
    font-weight: 500;
  }
  .targets {
    gap: 4px;
    padding: 3px;
    overflow-y: auto;
  }
  .targets button {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    padding: 5px 8px;
    border-radius: 14px;
    background: #213d63;
    text-align: start;
  }
  .targets [aria-pressed='true'] {
    background: #2f5687;
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  .targets .picture {
    margin: 4px 0 3px;
    overflow: hidden;
    border-radius: 8px;
  }
  .targets small {
    font-size: 13px;
  }
  footer.send {
    grid-template-columns: auto 1fr;
    font-size: 1.2em;
  }
`;
