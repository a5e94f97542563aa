import { parlour } from 'parlour-kit/vite';

export default { plugins: [parlour({ title: 'My Game' })] };
