export const store = {
  state: { target: 20, mode: 'auto', unit: 'C' },
  patch(changes) {
    Object.assign(this.state, changes);
    if (this.state.target > 28) this.state.target = 28;
  },
};
